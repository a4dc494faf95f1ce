<?xml version="1.0" encoding="utf-8"?>
<items xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="schemas/items.xsd">
  <!-- A new item. Its name in the game is the text with the same id in texts.xml. -->
  <item name="GOLDEN_APPLE">
    <category>Misc</category>
    <!-- A file in gfx/3DView/items_floor, of this mod or of the built-in pack. -->
    <floor_image>golden_apple.png</floor_image>
    <weight>900</weight>
  </item>
</items>
