<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="tiles" tilewidth="16" tileheight="16" tilecount="6" columns="6">
 <image source="tiles.png" width="96" height="16"/>
 <tile id="1">
  <properties>
   <property name="collision" value="one_way"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="collision" value="spikes"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="collision" value="slope_up"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="collision" value="ladder"/>
  </properties>
 </tile>
 <tile id="5" type="gem"/>
</tileset>
