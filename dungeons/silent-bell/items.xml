<?xml version="1.0" encoding="utf-8"?>
<items>
  <!-- The cloister -->
  <item name="CRAB_APPLE">
    <category>Misc</category>
    <floor_image>apple.png</floor_image>
    <weight>150</weight>
    <description>Too sour for you, though not for everyone.</description>
    <sound>item_soft</sound>
  </item>
  <item name="HONEYCOMB">
    <category>Misc</category>
    <floor_image>honeycomb.png</floor_image>
    <weight>300</weight>
    <description>Half honey and half wax. A hungry monk could part them.</description>
    <sound>item_soft</sound>
  </item>
  <item name="CANDLE">
    <category>Misc</category>
    <floor_image>candle.png</floor_image>
    <weight>200</weight>
    <description>Good beeswax. Any open flame would light it.</description>
    <use verb="Light" on="brazier" becomes="CANDLE_LIT" say="The wick catches."/>
    <use verb="Light" on="candelabra" becomes="CANDLE_LIT" say="The wick catches."/>
    <use verb="Light" on="torch" becomes="CANDLE_LIT" say="The wick catches."/>
    <sound>item_soft</sound>
  </item>
  <item name="CANDLE_LIT">
    <category>Misc</category>
    <floor_image>candle_lit.png</floor_image>
    <weight>200</weight>
    <description>A warm, steady flame, on a good flat foot.</description>
    <light colour="#ffd8a0">3</light>
    <sound>item_soft</sound>
  </item>
  <item name="HAND_BELL">
    <category>Misc</category>
    <floor_image>hand_bell.png</floor_image>
    <weight>600</weight>
    <description>The porter's bell. Its likeness is inlaid in certain floors.</description>
    <!-- A pulse to the gate of each bell sign, whose plate holds the other input. -->
    <use verb="Ring" sound="hand_bell" say="The hand bell rings.">
      <open level="0" x="16" y="3" input="2"/>
      <close level="0" x="16" y="3" input="2" delay="1"/>
      <open level="0" x="7" y="20" input="2"/>
      <close level="0" x="7" y="20" input="2" delay="1"/>
      <open level="2" x="10" y="20" input="2"/>
      <close level="2" x="10" y="20" input="2" delay="1"/>
      <open level="3" x="1" y="13" input="2"/>
      <close level="3" x="1" y="13" input="2" delay="1"/>
      <open level="3" x="1" y="11" input="2"/>
      <close level="3" x="1" y="11" input="2" delay="1"/>
    </use>
    <sound>item_metal</sound>
  </item>
  <item name="TOWER_KEY">
    <category>Misc</category>
    <floor_image>gold_key.png</floor_image>
    <weight>90</weight>
    <description>For the door at the back of the refectory.</description>
    <key>tower</key>
    <sound>item_metal</sound>
  </item>

  <!-- The foundry -->
  <item name="COAL">
    <category>Misc</category>
    <floor_image>coal.png</floor_image>
    <weight>2500</weight>
    <description>Enough to wake a furnace.</description>
  </item>
  <item name="MINE_KEY">
    <category>Misc</category>
    <floor_image>iron_key.png</floor_image>
    <weight>90</weight>
    <description>Its tag says TIN MINE.</description>
    <key>mine</key>
    <sound>item_metal</sound>
  </item>
  <item name="IRON_SHOT">
    <category>Misc</category>
    <floor_image>rock.png</floor_image>
    <weight>4000</weight>
    <description>It would scour anything off a wall.</description>
    <tint>#ff9060</tint>
    <glow/>
    <force>9</force>
    <hidden/>
    <sound>item_metal</sound>
  </item>
  <item name="INGOT_TWO">
    <category>Misc</category>
    <floor_image>ingot.png</floor_image>
    <weight>2000</weight>
    <description>An assayer's weight, of lead.</description>
    <tint>#ffffff</tint>
    <sound>item_metal</sound>
  </item>
  <item name="INGOT_THREE">
    <category>Misc</category>
    <floor_image>ingot.png</floor_image>
    <weight>3000</weight>
    <description>An assayer's weight, of lead.</description>
    <tint>#e0e0e8</tint>
    <sound>item_metal</sound>
  </item>
  <item name="INGOT_SIX">
    <category>Misc</category>
    <floor_image>ingot.png</floor_image>
    <weight>6000</weight>
    <description>An assayer's weight, of lead.</description>
    <tint>#b8b8c8</tint>
    <sound>item_metal</sound>
  </item>
  <item name="INGOT_TEN">
    <category>Misc</category>
    <floor_image>ingot.png</floor_image>
    <weight>10000</weight>
    <description>An assayer's weight, of lead.</description>
    <tint>#9090a8</tint>
    <sound>item_metal</sound>
  </item>

  <!-- The clapper, step by step. Either ore may go in first. -->
  <item name="COPPER_ORE">
    <category>Misc</category>
    <floor_image>copper_ore.png</floor_image>
    <weight>1500</weight>
    <description>Most of a bronze. It belongs in a crucible, with tin.</description>
  </item>
  <item name="TIN_ORE">
    <category>Misc</category>
    <floor_image>tin_ore.png</floor_image>
    <weight>700</weight>
    <description>It gives copper a voice. It belongs in a crucible.</description>
  </item>
  <item name="CRUCIBLE">
    <category>Misc</category>
    <floor_image>crucible.png</floor_image>
    <weight>1900</weight>
    <description>A clay pot for melting copper with tin.</description>
    <use with="COPPER_ORE" becomes="CRUCIBLE_COPPER" say="The copper goes in. It still wants tin."/>
    <use with="TIN_ORE" becomes="CRUCIBLE_TIN" say="The tin goes in. It still wants copper."/>
  </item>
  <item name="CRUCIBLE_COPPER">
    <category>Misc</category>
    <floor_image>crucible.png</floor_image>
    <weight>3400</weight>
    <description>It still wants tin, from the mine below.</description>
    <tint>#ffc0a0</tint>
    <use with="TIN_ORE" becomes="CRUCIBLE_CHARGED" say="Copper and tin, ready for the fire."/>
  </item>
  <item name="CRUCIBLE_TIN">
    <category>Misc</category>
    <floor_image>crucible.png</floor_image>
    <weight>2600</weight>
    <description>It still wants copper.</description>
    <tint>#d0e0ff</tint>
    <use with="COPPER_ORE" becomes="CRUCIBLE_CHARGED" say="Copper and tin, ready for the fire."/>
  </item>
  <item name="CRUCIBLE_CHARGED">
    <category>Misc</category>
    <floor_image>crucible.png</floor_image>
    <weight>4100</weight>
    <description>Copper and tin, cold. The furnace's mouth would melt them.</description>
    <tint>#ffe0a0</tint>
    <use verb="Melt" on="furnace_mouth" becomes="CRUCIBLE_MOLTEN" sound="hiss" say="The bronze runs white, and at once begins to dull.">
      <!-- The shaft's trapdoor bangs as the bronze sets. A trapdoor on a timer also makes hints and `solve` hurry. -->
      <close level="1" x="14" y="13" delay="420"/>
      <open level="1" x="14" y="13" delay="480"/>
    </use>
    <use verb="Pour" on="mould" say="The bronze is cold, and will not pour."/>
  </item>
  <item name="CRUCIBLE_MOLTEN">
    <category>Misc</category>
    <floor_image>crucible_molten.png</floor_image>
    <weight>4100</weight>
    <description>It will set in moments. To the mould!</description>
    <light colour="#ff9040">3</light>
    <use verb="Pour" on="mould" becomes="CLAPPER_HOT" sound="hiss" say="The mould fills. You knock out a clapper, still glowing."><open/></use>
    <after ticks="420" becomes="CRUCIBLE_CHARGED" say="The bronze has set. It can be melted again."/>
  </item>
  <item name="CLAPPER_HOT">
    <category>Misc</category>
    <floor_image>clapper.png</floor_image>
    <weight>3000</weight>
    <description>Too soft to ring until it has been in water.</description>
    <tint>#ff8050</tint>
    <light colour="#ff6030">2</light>
    <use verb="Quench" on="water" becomes="CLAPPER" sound="hiss" say="Steam boils up. The great bell has a tongue again."/>
    <use verb="Quench" on="fountain" becomes="CLAPPER" sound="hiss" say="Steam boils up. The great bell has a tongue again."/>
    <sound>item_metal</sound>
  </item>
  <item name="CLAPPER">
    <category>Misc</category>
    <floor_image>clapper.png</floor_image>
    <weight>3000</weight>
    <description>New bronze, with an eye to hang it in the great bell.</description>
    <sound>item_metal</sound>
  </item>

  <!-- The cavern -->
  <item name="KNOCKERS_HELMET">
    <category>Armor</category>
    <floor_image>helmet.png</floor_image>
    <weight>900</weight>
    <description>Very small and much dented. Its owner misses it.</description>
  </item>
  <item name="MAUL">
    <category>Weapon</category>
    <floor_image>stone_club.png</floor_image>
    <weight>4000</weight>
    <description>Made for pit props and boards.</description>
    <force>4</force>
  </item>
  <item name="CRYSTAL_SHARD">
    <category>Misc</category>
    <floor_image>crystal_shard.png</floor_image>
    <weight>300</weight>
    <description>A light that never gutters. An old man could read by it.</description>
    <tint>#90e0ff</tint>
    <light colour="#90e0ff">3</light>
    <sound>item_glass</sound>
  </item>

  <!-- The belfry -->
  <item name="COG">
    <category>Misc</category>
    <floor_image>cog.png</floor_image>
    <weight>1600</weight>
    <description>It has fallen out of some great clock.</description>
    <sound>item_metal</sound>
  </item>

  <!-- What the secrets hold -->
  <item name="ABBOTS_MEDAL">
    <category>Misc</category>
    <floor_image>illumulet.png</floor_image>
    <weight>150</weight>
    <description>It sheds a mild light, with no heat in it.</description>
    <light colour="#fff0d0">3</light>
    <sound>item_metal</sound>
  </item>
  <item name="ABBEY_PLAN">
    <category>Scroll</category>
    <floor_image>scroll.png</floor_image>
    <weight>100</weight>
    <description>While you carry it, the map shows every floor whole.</description>
    <tint>#b0d0ff</tint>
    <effect>map</effect>
  </item>
  <item name="FIRST_LEAF">
    <category>Scroll</category>
    <floor_image>scroll.png</floor_image>
    <weight>20</weight>
    <description>One of three leaves from the founder's book.</description>
    <tint>#ffe0a0</tint>
    <text>My peal has five notes. It opens with the lark, and the ox answers.</text>
  </item>
  <item name="SECOND_LEAF">
    <category>Scroll</category>
    <floor_image>scroll.png</floor_image>
    <weight>20</weight>
    <description>One of three leaves from the founder's book.</description>
    <tint>#ffe0a0</tint>
    <text>At the heart of my peal, the smallest bell has her second say.</text>
  </item>
  <item name="THIRD_LEAF">
    <category>Scroll</category>
    <floor_image>scroll.png</floor_image>
    <weight>20</weight>
    <description>One of three leaves from the founder's book.</description>
    <tint>#ffe0a0</tint>
    <text>My peal ends as a man does: in middle age, and then laid low.</text>
  </item>
  <item name="TUNING_FORK">
    <category>Misc</category>
    <floor_image>tuning_fork.png</floor_image>
    <weight>150</weight>
    <description>The note that the great bell was meant to have. Carry it out.</description>
    <glow/>
    <use verb="Sound" sound="chime_high" say="One pure note. The whole abbey seems to listen."/>
    <sound>item_metal</sound>
  </item>
</items>
