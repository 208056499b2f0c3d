pathproof_module(spaces/mesh WITHOUT_SUBFOLDERS USES search input)
