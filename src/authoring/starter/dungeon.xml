<?xml version="1.0" encoding="utf-8"?>
<!-- Delete this file to play the built-in dungeon with your items and pictures.
     Saves are filed under the dungeon's name. -->
<dungeon version="1" name="NAME" active_items="true" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="schemas/dungeon.xsd">
  <start level="0" x="2" y="4" facing="north"/>
  <level name="My first room">
    <!-- # is wall and . is floor. x grows to the right and y downwards, both from 0. -->
    <grid>
      <row>#####</row>
      <row>##.##</row>
      <row>##.##</row>
      <row>#...#</row>
      <row>#...#</row>
      <row>#####</row>
    </grid>
    <message x="2" y="4">Save any file of this mod, and the change shows here at once.</message>
    <door x="2" y="2" state="closed"/>
    <torch x="1" y="2" side="south"/>
    <torch x="3" y="2" side="south"/>
    <!-- A cell has four spots: nw, ne, sw and se. -->
    <stack x="2" y="4" corner="nw">
      <item ref="GOLDEN_APPLE"/>
    </stack>
    <stack x="2" y="3" corner="ne">
      <item ref="GOLDEN_APPLE"/>
    </stack>
  </level>
</dungeon>
