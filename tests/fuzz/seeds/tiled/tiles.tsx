<tileset objectalignment="center"><tile id="0" type="rock"><properties><property name="solid" value="true"/></properties></tile>
<tile id="1"><properties><property name="cost" value="2.5"/><property name="water">yes</property></properties></tile></tileset>
