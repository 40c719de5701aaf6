<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="props" tilewidth="20" tileheight="30" tilecount="2" columns="0" objectalignment="center">
 <tileoffset x="2" y="-3"/>
 <tile id="0">
  <image width="16" height="30" source="tall.png"/>
 </tile>
 <tile id="4">
  <image width="20" height="14" source="sky.png"/>
 </tile>
</tileset>
