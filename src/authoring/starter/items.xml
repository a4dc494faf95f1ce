<?xml version="1.0" encoding="utf-8"?>
<items xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="schemas/items.xsd">
  <!-- A new item. Its name in the game is the text with the same id in texts.xml. -->
  <item name="GOLDEN_APPLE">
    <category>Misc</category>
    <!-- A file in gfx/3DView/items_floor, of this mod or of the built-in pack. -->
    <floor_image>golden_apple.png</floor_image>
    <weight>900</weight>
    <description>Too heavy for an apple, and too soft for gold.</description>
    <use verb="Eat" becomes="none" effect="speed" ticks="600" say="You feel light on your feet."/>
  </item>
</items>
