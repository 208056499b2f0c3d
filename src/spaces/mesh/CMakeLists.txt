pathproof_module(spaces/mesh WITHOUT_SUBFOLDERS USES search input)
pathproof_module(spaces/mesh/judge USES spaces/mesh judge)
pathproof_module(spaces/mesh/solvers USES spaces/mesh)
pathproof_module(spaces/mesh/visibility USES spaces/mesh)
pathproof_module(spaces/mesh/formats USES spaces/mesh)

pathproof_module(spaces/mesh/cases USES spaces/mesh/solvers)

pathproof_module(spaces/mesh/draw USES spaces/mesh/judge report)
pathproof_module(spaces/mesh/model USES spaces/mesh/judge spaces/mesh/solvers spaces/mesh/visibility spaces/mesh/draw port)
pathproof_module(spaces/mesh/level USES spaces/mesh/draw)
pathproof_module(spaces/mesh/gate USES spaces/mesh/model spaces/mesh/cases gate)

pathproof_module(spaces/mesh/commands USES spaces/mesh/formats spaces/mesh/gate spaces/mesh/level command)

foreach(extension py js cc cs)
  pathproof_embed(pathproof_mesh_commands adapters/adapter.${extension})
endforeach()
