<?xml version="1.0" encoding="utf-8"?>
<!--
  These rules keep a player from getting stuck:
  - Nothing that is needed can be eaten or burnt out. Bronze that cools can be melted again.
  - Every pit and haze leads to a place with a way back, for the party and for what it drops.
  - No gate can shut the party in, and no creature can block the only way for good.
  - A cart that leaves its rails can be hoisted back to their start.
  - No way depends on being chased, so peaceful creatures change no solution.

  Two marks are kept for secrets and used for nothing else: a crack, and the sound of a draught.
  A gate with a sound, which only closes itself, is there to make that sound at each open.
  Gates that are only wiring lie in the rock, near what they work.
-->
<dungeon version="1" name="The Silent Bell" active_items="true">
  <start level="0" x="12" y="4" facing="north"/>

  <level name="The Cloister" walls="cloister" light="52" ambient="#9098c8">
    <grid>
      <row>############.#############</row>
      <row>############.#############</row>
      <row>############.#############</row>
      <row>########..#...############</row>
      <row>####......#...############</row>
      <row>####...####.........######</row>
      <row>####...#####.####...######</row>
      <row>#####.###.......#...######</row>
      <row>####....#.#...#.##.#######</row>
      <row>###.....#.#...#.#....#####</row>
      <row>###..................#####</row>
      <row>###~~~..#.#...#.#....#####</row>
      <row>####~~..#.#...#.###.######</row>
      <row>######.##.......##....#..#</row>
      <row>######.#####.#####.......#</row>
      <row>###.....##.....###....#..#</row>
      <row>###.#............#########</row>
      <row>###...#.##.....#.#########</row>
      <row>####...#####.#############</row>
      <row>#####.######.#############</row>
      <row>#####.####################</row>
      <row>##########################</row>
    </grid>

    <!-- The porch: the goal. The great bell opens this door from the belfry. -->
    <message x="12" y="4" once="true">The hillside gave way, and you have fallen into a buried abbey. Its one door has no handle and no keyhole.</message>
    <message x="12" y="3" while="closed 12,2">Cast into the bronze: "I open to the great bell's voice, and to no other."</message>
    <door x="12" y="2" style="bronze" opens="remote"/>
    <ornament x="11" y="2" side="south" image="stained_glass"/>
    <ornament x="13" y="2" side="south" image="stained_glass"/>
    <light x="12" y="3" colour="#c0d0ff" reach="3"/>
    <hole x="12" y="4"/>
    <overlay x="12" y="4" image="rubble"/>
    <overlay x="12" y="3" image="leaves"/>
    <overlay x="11" y="4" image="roots"/>
    <prop x="11" y="5" image="rubble"/>
    <ornament x="10" y="4" side="east" image="collapse"/>
    <ornament x="10" y="3" side="east" image="roots"/>
    <ornament x="14" y="4" side="west" image="arch"/>
    <ornament x="11" y="6" side="north" image="banner"/>
    <torch x="13" y="6" side="north"/>
    <overlay x="12" y="1" image="leaves"/>
    <stairs x="12" y="0" direction="up" facing="south" to="0,12,1"/>
    <light x="12" y="0" colour="#ffc890" reach="6" height="90" state="off"/>
    <ending x="12" y="1" picture="dawn">The door swings wide, and you climb out into the dawn. Behind you the bell rings on, a shade flat. Its founder's fork still lies somewhere in the tower.</ending>
    <ending x="12" y="1" item="TUNING_FORK" picture="dawn">On the hillside you strike the founder's fork, and the bell finds its true note. One by one the brothers rise into the dawn, and old Odo, laughing, goes last.</ending>

    <!-- The garth: the old tree, which every way on this level passes. -->
    <prop x="12" y="10" image="old_tree" solid="true"/>
    <talk x="12" y="10" once="true">A crab tree, alive on one shaft of sky. You pick its one ripe fruit.<item ref="CRAB_APPLE"/></talk>
    <talk x="12" y="10">Generations of novices have cut their names in the bark.</talk>
    <hole x="12" y="10"/>
    <light x="12" y="10" colour="#f0ffd0" reach="5" height="90"/>
    <prop x="11" y="8" image="brazier" solid="true" light="3"/>
    <prop x="13" y="8" image="brazier" solid="true" light="3"/>
    <prop x="11" y="12" image="pillar" solid="true"/>
    <prop x="13" y="12" image="pillar" solid="true"/>
    <overlay x="12" y="9" image="leaves"/>
    <overlay x="11" y="10" image="leaves"/>
    <overlay x="13" y="11" image="leaves"/>
    <overlay x="12" y="7" image="leaves"/>
    <overlay x="12" y="10" image="roots"/>
    <overlay x="13" y="10" image="roots"/>
    <overlay x="12" y="11" image="roots"/>
    <overlay x="11" y="9" image="moss"/>
    <overlay x="9" y="11" image="moss"/>
    <prop x="11" y="11" image="mushrooms" corner="nw"/>
    <ornament x="10" y="6" side="south" image="arch"/>
    <ornament x="14" y="6" side="south" image="arch"/>
    <ornament x="9" y="6" side="south" image="window"/>
    <ornament x="15" y="6" side="south" image="window"/>
    <light x="9" y="7" colour="#90b0ff" reach="3"/>
    <light x="15" y="7" colour="#90b0ff" reach="3"/>
    <ornament x="8" y="7" side="east" image="roots"/>
    <ornament x="16" y="7" side="west" image="pilaster"/>
    <ornament x="8" y="8" side="east" image="pilaster"/>
    <ornament x="16" y="13" side="west" image="fountain"/>
    <ornament x="8" y="13" side="east" image="roots"/>
    <ornament x="10" y="9" side="east" image="roots"/>
    <ornament x="14" y="11" side="west" image="roots"/>
    <ornament x="11" y="14" side="north" image="banner"/>
    <ornament x="13" y="14" side="north" image="banner"/>
    <torch x="16" y="9" side="west"/>
    <torch x="16" y="11" side="west"/>
    <torch x="9" y="14" side="north"/>
    <torch x="8" y="9" side="east"/>
    <torch x="14" y="14" side="north"/>
    <ornament x="8" y="11" side="east" image="window"/>
    <ornament x="10" y="11" side="west" image="arch"/>
    <ornament x="14" y="9" side="east" image="arch"/>

    <!-- Brother Odo: honeycomb buys a candle, and a crystal shard the key of the tower. -->
    <creature x="13" y="9" ref="BROTHER_ODO" facing="north"/>
    <talk x="13" y="9" once="true">A visitor! Through the roof! I am Odo, the last of the ringers.

      The great bell lost her clapper when the mountain fell. Cast her a new one in the foundry below, and she will let you out.

      It is black as sin down there. Bring me a honeycomb from the garden, and you shall have the wax.</talk>
    <talk x="13" y="9">A honeycomb, from the hives past the west garden. They open only for the prior, and since the old one died we have called his toad that.</talk>
    <talk x="13" y="9" item="HONEYCOMB" takes="true">The honey for me, and the wax for you. There: a candle.

      Now, the key of the tower. That I give only for a light that never gutters. The miners spoke of one, deep under the foundry, beyond the great crystal.<item ref="CANDLE"/></talk>
    <talk x="13" y="9">A clapper from the foundry, and for my key a shard from beyond the great crystal.

      If you feel a draught down here, ask yourself where it comes from.</talk>
    <talk x="13" y="9" item="CRYSTAL_SHARD" takes="true">Oh, I can see the page again! Here is the key. The tower is past the refectory.

      Tread softly by the Jack who strikes the hours. He throws strangers downstairs, and he weighs as much as the bell.<item ref="TOWER_KEY"/></talk>
    <talk x="13" y="9">Her clapper, her rope, and then the porch: that is the way out.

      She has been flat since the founder died. He hid his fork behind a peal of five notes, and the peal on three leaves.</talk>
    <talk x="13" y="9" item="CLAPPER">Good bronze, and not a bubble in it. She will be glad of that.</talk>
    <talk x="13" y="9" item="CRAB_APPLE">Not with these teeth. I know someone fatter who would follow you anywhere for it.</talk>
    <talk x="13" y="9" item="TUNING_FORK">His own fork! Take it out under the sky, and we may all go home.</talk>
    <message x="12" y="13" once="true" while="open 12,2">Odo calls across the garth: "I heard her! Go up into the light, friend!"</message>

    <!-- The brothers, who gather when the bell has rung. -->
    <creature x="11" y="9" ref="GHOST_MONK" facing="east" state="absent"/>
    <creature x="13" y="11" ref="GHOST_MONK" facing="south" state="absent"/>
    <creature x="11" y="3" ref="GHOST_MONK" facing="south" state="absent"/>
    <creature x="13" y="3" ref="GHOST_MONK" facing="south" state="absent"/>

    <!-- The garden: a lure and a plate. The toad goes wherever the apple is, and only he is heavy enough for the slab. -->
    <creature x="5" y="11" ref="PRIORS_TOAD" facing="east"/>
    <light x="5" y="11" colour="#a0e0ff" reach="4"/>
    <plate x="5" y="9" by="creatures" weight="100000" image="plate_round" once="true"><open x="5" y="7"/></plate>
    <message x="5" y="9" while="closed 5,7">The slab barely stirs under you. It is worn hollow, and slightly slimy.</message>
    <prop x="4" y="10" image="well" solid="true"/>
    <talk x="4" y="10">Far down in the well, something glows red and goes out.</talk>
    <hole x="5" y="9"/>
    <light x="5" y="9" colour="#fff0c0" reach="4" height="90"/>
    <inscription x="4" y="7" side="south">THE HIVES OPEN WHEN THE PRIOR SITS</inscription>
    <torch x="6" y="7" side="south"/>
    <ornament x="2" y="9" side="east" image="roots"/>
    <ornament x="2" y="11" side="east" image="moss"/>
    <ornament x="4" y="13" side="north" image="fountain"/>
    <ornament x="5" y="13" side="north" image="roots"/>
    <ornament x="7" y="7" side="south" image="moss"/>
    <overlay x="6" y="10" image="moss"/>
    <overlay x="4" y="9" image="moss"/>
    <overlay x="6" y="12" image="moss"/>
    <overlay x="7" y="9" image="leaves"/>
    <prop x="3" y="9" image="mushrooms" light="2" colour="#a0ffc0"/>
    <prop x="7" y="12" image="mushrooms" corner="se" light="3" colour="#a0ffc0"/>
    <ornament x="2" y="10" side="east" image="window"/>
    <prop x="7" y="8" image="statue" solid="true"/>

    <!-- The hives, with the honeycomb that Odo wants. -->
    <door x="5" y="7" style="portcullis" opens="remote"/>
    <prop x="5" y="4" image="pedestal" solid="true"><item ref="HONEYCOMB"/></prop>
    <light x="5" y="5" colour="#ffc040" reach="4"/>
    <prop x="4" y="4" image="urn" solid="true"/>
    <prop x="4" y="6" image="barrel" solid="true"/>
    <ornament x="5" y="3" side="south" image="stained_glass"/>
    <ornament x="3" y="5" side="east" image="roots"/>
    <overlay x="5" y="6" image="leaves"/>

    <!-- A secret: leaves and a draught at a cracked wall. -->
    <false_wall x="7" y="4" kind="illusion"/>
    <ornament x="7" y="4" side="west" image="crack" sound="draught"/>
    <overlay x="6" y="4" image="leaves"/>
    <secret x="8" y="4"/>
    <alcove x="10" y="4" side="west" image="alcove_arched"><item ref="ABBOTS_MEDAL"/></alcove>
    <ornament x="9" y="2" side="south" image="window"/>
    <light x="9" y="4" colour="#90b0ff" reach="3"/>
    <ornament x="8" y="2" side="south" image="cobweb"/>
    <prop x="9" y="3" image="statue_owl" solid="true"/>

    <!-- The choir: a sound and a sequence. The book plays middle, low, high, and each chime glows as it sounds. -->
    <door x="16" y="10" style="wood" opens="hand"/>
    <prop x="19" y="10" corner="se" image="lectern" solid="true" use="switch" sound="tick">
      <open x="20" y="10" when="always" delay="20"/>
      <open x="20" y="9" when="always" delay="70"/>
      <open x="20" y="11" when="always" delay="120"/>
    </prop>
    <gate x="20" y="9" wants="1" sound="chime_low"><hold x="21" y="9"/><close x="20" y="9" delay="40"/></gate>
    <gate x="20" y="10" wants="1" sound="chime_mid"><hold x="21" y="10"/><close x="20" y="10" delay="40"/></gate>
    <gate x="20" y="11" wants="1" sound="chime_high"><hold x="21" y="11"/><close x="20" y="11" delay="40"/></gate>
    <light x="20" y="9" colour="#ffe890" reach="2" state="off"/>
    <light x="20" y="10" colour="#ffe890" reach="2" state="off"/>
    <light x="20" y="11" colour="#ffe890" reach="2" state="off"/>
    <inscription x="17" y="8" side="south">THE BOOK CALLS AND THE CHOIR ANSWERS</inscription>
    <ornament x="19" y="8" side="south" image="stained_glass"/>
    <ornament x="20" y="8" side="south" image="pilaster"/>
    <ornament x="20" y="12" side="north" image="pilaster"/>
    <ornament x="18" y="12" side="north" image="stained_glass"/>
    <light x="19" y="10" colour="#e0c0ff" reach="4"/>
    <overlay x="18" y="10" image="rug"/>
    <prop x="17" y="11" image="candelabra" solid="true" light="3"/>

    <!-- Its chimes. Input 1 of a gate holds "right so far". The next note pulses input 2, and a note then clears
         input 1. While an inscription is on, it covers its button with the picture of a swinging chime. -->
    <button x="21" y="9" side="west" image="chime_low" sound="chime_low">
      <open x="22" y="9" input="2"/><close x="22" y="9" input="2" delay="1"/>
      <close x="22" y="9" input="1" delay="1"/>
      <close x="22" y="10" input="1" delay="1"/>
    </button>
    <button x="21" y="10" side="west" image="chime_mid" sound="chime_mid">
      <close x="22" y="10" input="1" delay="1"/>
      <open x="22" y="9" input="1" delay="2"/>
    </button>
    <button x="21" y="11" side="west" image="chime_high" sound="chime_high">
      <open x="22" y="10" input="2"/><close x="22" y="10" input="2" delay="1"/>
      <close x="22" y="9" input="1" delay="1"/>
      <close x="22" y="10" input="1" delay="1"/>
    </button>
    <inscription x="21" y="9" side="west" image="chime_low" state="off">The great chime is ringing.</inscription>
    <inscription x="21" y="10" side="west" image="chime_mid" state="off">The middle chime is ringing.</inscription>
    <inscription x="21" y="11" side="west" image="chime_high" state="off">The little chime is ringing.</inscription>
    <gate x="22" y="9" wants="11"><open x="22" y="10" input="1" delay="2"/></gate>
    <gate x="22" y="10" wants="11"><open x="18" y="8" delay="40"/><open x="19" y="11" delay="40"/></gate>
    <gate x="19" y="11" wants="1" sound="chime_right"><close x="19" y="11" delay="40"/></gate>

    <!-- The vestry: a hand bell and a sign in the floor. Ringing sends input 2 to the gate of every sign. -->
    <door x="18" y="8" style="portcullis" opens="remote"/>
    <prop x="18" y="5" image="pedestal" solid="true"><item ref="HAND_BELL"/></prop>
    <ornament x="18" y="4" side="south" image="stained_glass"/>
    <ornament x="17" y="4" side="south" image="banner"/>
    <ornament x="19" y="4" side="south" image="banner"/>
    <ornament x="20" y="6" side="west" image="mirror"/>
    <light x="18" y="6" colour="#ff9080" reach="4"/>
    <overlay x="18" y="6" image="rug"/>
    <prop x="19" y="7" image="table" solid="true"/>
    <prop x="19" y="5" image="candelabra" solid="true" light="3"/>
    <plate x="16" y="5" by="party" image="bell_sign"><hold x="16" y="3"/></plate>
    <message x="16" y="5" once="true" while="carrying HAND_BELL">A small bell is inlaid in the floor, worn bright by the porter's feet.</message>
    <light x="16" y="5" colour="#ffd070" reach="2"/>
    <gate x="16" y="3" wants="11"><open x="15" y="5"/></gate>
    <door x="15" y="5" style="bronze" opens="remote"/>

    <!-- The scriptorium, where a dead monk still goes to his desk. -->
    <creature x="19" y="14" ref="GHOST_MONK" facing="east" route="23,14"/>
    <prop x="18" y="15" image="lectern" solid="true"/>
    <talk x="18" y="15">The chronicle ends: "The founder cut his peal into three leaves. One he left with us, one in his assay room, and one with the miners."</talk>
    <prop x="20" y="15" image="table" solid="true"/>
    <prop x="21" y="13" image="table" solid="true"/>
    <prop x="20" y="13" image="stool" corner="ne"/>
    <ornament x="19" y="16" side="north" image="window"/>
    <light x="19" y="15" colour="#a0c0ff" reach="3"/>
    <torch x="21" y="16" side="north"/>
    <ornament x="17" y="14" side="east" image="banner"/>
    <ornament x="22" y="15" side="west" image="cobweb"/>
    <ornament x="20" y="12" side="south" image="arch"/>

    <!-- A secret: the monk walks through the wall. -->
    <false_wall x="22" y="14" kind="illusion"/>
    <secret x="23" y="14"/>
    <alcove x="25" y="14" side="west" image="alcove_arched"><item ref="FIRST_LEAF"/></alcove>
    <prop x="24" y="13" image="sarcophagus" solid="true"/>
    <prop x="24" y="15" image="candelabra" solid="true" light="3"/>
    <ornament x="23" y="12" side="south" image="skull"/>

    <!-- The refectory, with the door of the tower and the back stairs from the foundry. -->
    <prop x="14" y="17" image="cauldron" solid="true" light="3"/>
    <prop x="13" y="16" image="table" solid="true"><item ref="ITEM159"/></prop>
    <prop x="11" y="16" image="table" solid="true"><item ref="ITEM160"/></prop>
    <prop x="11" y="17" image="stool" corner="nw"/>
    <overlay x="12" y="16" image="rug"/>
    <creature x="14" y="15" ref="ABBEY_RAT"/>
    <torch x="10" y="14" side="south"/>
    <ornament x="14" y="14" side="south" image="window"/>
    <lock x="13" y="18" side="north" key="tower" image="keyhole_gold"><open x="12" y="18"/></lock>
    <inscription x="11" y="18" side="north">THE TOWER. ASK ODO FOR THE KEY</inscription>
    <door x="12" y="18" style="iron" opens="remote"/>
    <stairs x="12" y="19" direction="up" facing="north" to="3,12,19"/>
    <light x="12" y="16" colour="#ffc070" reach="4" flicker="true"/>
    <ornament x="11" y="14" side="south" image="banner"/>
    <ornament x="13" y="14" side="south" image="hook"/>
    <door x="15" y="16" style="portcullis" opens="remote"/>
    <button x="16" y="15" side="south"><open x="15" y="16"/></button>
    <stairs x="16" y="17" direction="down" facing="north" to="1,12,20"/>
    <light x="16" y="16" colour="#ff7030" reach="3" flicker="true"/>

    <!-- The undercroft: a light and a creature's fear. The spider backs away from a flame in the hand, onto a plate
         that opens a second way. -->
    <creature x="8" y="16" ref="WEAVER" facing="east"/>
    <ornament x="9" y="15" side="south" image="cobweb"/>
    <ornament x="9" y="17" side="north" image="cobweb"/>
    <ornament x="9" y="15" side="east" image="cobweb"/>
    <light x="9" y="16" colour="#a0ffb0" reach="2"/>
    <inscription x="9" y="17" side="east">SHE FEARS NOTHING THAT IS COLD</inscription>
    <ornament x="4" y="16" side="east" image="skull"/>
    <ornament x="3" y="14" side="south" image="cobweb"/>
    <ornament x="2" y="17" side="east" image="cobweb"/>
    <ornament x="8" y="17" side="west" image="cobweb"/>
    <ornament x="5" y="14" side="south" image="roots"/>
    <prop x="3" y="15" image="sarcophagus" solid="true" use="switch"><item ref="ITEM136"/></prop>
    <prop x="3" y="17" image="urn" solid="true"/>
    <overlay x="6" y="16" image="roots"/>
    <stack x="7" y="15" corner="nw"><item ref="ITEM133"/></stack>
    <torch x="4" y="14" side="south" colour="#70a0ff" image="torch_cold"/>
    <torch x="7" y="14" side="south" colour="#70a0ff" image="torch_cold"/>
    <prop x="6" y="18" image="candelabra" solid="true" light="3"/>
    <door x="6" y="13" style="portcullis" opens="remote"/>
    <plate x="7" y="16" by="creatures" weight="10000" image="plate_round" once="true"><open x="6" y="13"/></plate>
    <plate x="5" y="18" by="party" image="bell_sign"><hold x="7" y="20"/></plate>
    <gate x="7" y="20" wants="11"><open x="5" y="19"/></gate>
    <light x="5" y="18" colour="#ffd070" reach="3"/>
    <inscription x="4" y="19" side="north">RING FOR THE FOUNDRY</inscription>
    <door x="5" y="19" style="bronze" opens="remote"/>
    <stairs x="5" y="20" direction="down" facing="north" to="1,12,1"/>
  </level>

  <level name="The Foundry" walls="foundry" light="54" ambient="#9890a8">
    <grid>
      <row>###########################</row>
      <row>####..#...##.######...#####</row>
      <row>####..........##......#####</row>
      <row>####..#...#...#####...#.###</row>
      <row>############.#######.##.###</row>
      <row>##########.....########.###</row>
      <row>##########.......#.###...##</row>
      <row>######.........#.....#...##</row>
      <row>#######.##.....#..........#</row>
      <row>###......#.....#.....#...##</row>
      <row>####.#...#.#.#..##.####.###</row>
      <row>###......#.#..#......######</row>
      <row>####.###.#.#..###....######</row>
      <row>####.#######...##....######</row>
      <row>####.############....######</row>
      <row>###########################</row>
      <row>###.#######################</row>
      <row>##...#...#.....############</row>
      <row>##..~..........############</row>
      <row>##.~~#...#...~~############</row>
      <row>#######.####.##############</row>
      <row>######...##################</row>
      <row>###########################</row>
    </grid>

    <!-- The landing, which names the recipe. -->
    <stairs x="12" y="1" direction="up" facing="south" to="0,5,20"/>
    <message x="12" y="2" once="true">The Foundry. It smells of old soot, and the furnace is cold.</message>
    <inscription x="11" y="4" side="north">COPPER AND TIN MAKE A VOICE</inscription>
    <torch x="13" y="4" side="north"/>
    <prop x="13" y="2" image="barrels" solid="true"/>
    <torch x="10" y="1" side="south"/>
    <overlay x="12" y="4" image="grate"/>

    <!-- The furnace: fuel and a timer. It lights while it has coal and both bellows are blowing. -->
    <prop x="12" y="7" image="furnace" solid="true" light="4" colour="#ff8030" light_when_on="true" sound="furnace"/>
    <talk x="12" y="7">The furnace is cold, and its grate is bare.</talk>
    <talk x="12" y="7" item="COAL" takes="true" once="true">You heap the coal on the grate. One old ember is still alive beneath it.<open x="16" y="4" input="1"/></talk>
    <talk x="12" y="7">Two air pipes feed the coal: one from the bellows beside it, and one from far to the south-east.</talk>
    <talk x="12" y="7" item="CRUCIBLE_CHARGED">There is no opening on this side. The flue runs south, under the bronze door, to its mouth.</talk>
    <gate x="16" y="4" wants="111" once="true">
      <open x="12" y="7"/>
      <open x="12" y="10"/>
      <open x="12" y="14"/>
      <open x="13" y="6"/><close x="13" y="6" delay="1"/>
      <open x="13" y="8"/><close x="13" y="8" delay="1"/>
      <open x="14" y="7"/><close x="14" y="7" delay="1"/>
      <open x="19" y="13"/><close x="19" y="13" delay="1"/>
      <open x="12" y="6"/>
    </gate>
    <message x="13" y="6" state="off">SAY_FURNACE_LIT</message>
    <message x="13" y="8" state="off">SAY_FURNACE_LIT</message>
    <message x="14" y="7" state="off">SAY_FURNACE_LIT</message>
    <message x="19" y="13" state="off">SAY_FURNACE_LIT</message>
    <light x="12" y="6" colour="#ff7020" reach="4" flicker="true" state="off"/>
    <prop x="13" y="7" image="bellows" solid="true" use="switch" sound="hiss">
      <hold x="16" y="4" input="2"/>
      <hold x="14" y="8"/>
      <close x="16" y="4" input="2" delay="600"/>
      <close x="13" y="7" delay="600"/>
      <close x="14" y="8" delay="600"/>
    </prop>
    <prop x="14" y="8" image="gears" corner="se" light="2" colour="#ffd080" light_when_on="true" sound="tick_tock"/>
    <hole x="12" y="7"/>
    <light x="12" y="7" colour="#c0d0ff" reach="5" height="90"/>
    <prop x="10" y="5" image="anvil" solid="true"/>
    <prop x="14" y="5" image="crate" solid="true"/>
    <overlay x="12" y="6" image="embers"/>
    <overlay x="11" y="7" image="embers"/>
    <overlay x="12" y="8" image="grate_round"/>
    <torch x="9" y="6" side="east"/>
    <torch x="10" y="4" side="south"/>
    <torch x="14" y="4" side="south"/>
    <torch x="15" y="7" side="west"/>
    <torch x="11" y="10" side="north"/>
    <ornament x="11" y="4" side="south" image="hook"/>
    <ornament x="13" y="4" side="south" image="ring"/>
    <ornament x="15" y="9" side="west" image="grate"/>
    <inscription x="13" y="10" side="north">FEED ME AND FILL BOTH LUNGS</inscription>
    <door x="10" y="10" style="portcullis" opens="remote"/>
    <stairs x="10" y="12" direction="down" facing="north" to="2,12,1"/>
    <inscription x="9" y="8" side="east">TIN MINE. THE PATTERN SHOP HAS THE KEY</inscription>
    <lock x="9" y="9" side="east" key="mine"><open x="10" y="10"/></lock>
    <light x="10" y="11" colour="#60a0ff" reach="3"/>

    <!-- A secret: weight and a riddle. One plate says "enough" and one "too much". The delays keep an overload from
         passing through "just right". -->
    <plate x="7" y="2" by="items" weight="11000">
      <open x="7" y="5" input="1" delay="2"/>
      <close x="7" y="5" input="1" when="off" delay="2"/>
    </plate>
    <plate x="7" y="2" by="items" weight="11500" image="none">
      <open x="7" y="5" input="2"/>
      <close x="7" y="5" input="2" when="off" delay="4"/>
    </plate>
    <gate x="7" y="5" wants="10" once="true"><open x="6" y="2"/><open x="8" y="2"/></gate>
    <gate x="8" y="2" wants="1" sound="chime_right"><close x="8" y="2" delay="40"/></gate>
    <false_wall x="6" y="2" kind="sliding"/>
    <ornament x="6" y="2" side="east" image="crack" sound="draught"/>
    <inscription x="6" y="1" side="east">THE APOSTLES LESS THE TRAITOR</inscription>
    <inscription x="6" y="3" side="east">JUST WEIGHT AND NO MORE</inscription>
    <prop x="8" y="1" image="anvil" solid="true"/>
    <torch x="8" y="4" side="north"/>
    <light x="7" y="2" colour="#ffe0a0" reach="3"/>
    <stack x="9" y="1" corner="sw"><item ref="INGOT_TEN"/></stack>
    <stack x="9" y="3" corner="nw"><item ref="INGOT_SIX"/></stack>
    <stack x="8" y="3" corner="nw"><item ref="INGOT_THREE"/></stack>
    <stack x="8" y="2" corner="ne"><item ref="INGOT_TWO"/></stack>
    <secret x="5" y="2"/>
    <alcove x="3" y="2" side="east"><item ref="SECOND_LEAF"/></alcove>
    <prop x="4" y="1" image="candelabra" solid="true" light="3"/>
    <prop x="4" y="3" image="table" solid="true"><item ref="ITEM136"/><item ref="ITEM136"/></prop>

    <!-- The siding: a cart and a plate, with no way to go wrong. -->
    <prop x="8" y="7" image="ore_cart" pushable="true" weight="300000"/>
    <plate x="6" y="7" by="items" weight="200000" once="true"><open x="7" y="8"/></plate>
    <overlay x="7" y="7" image="rails_ew"/>
    <overlay x="8" y="7" image="rails_ew"/>
    <overlay x="9" y="7" image="rails_ew"/>
    <door x="7" y="8" style="portcullis" opens="remote"/>
    <torch x="5" y="7" side="east"/>
    <torch x="8" y="6" side="south"/>

    <!-- The yard: a cart and a pit. One lever works both trapdoors: the cart must cross the first and fall through
         the second. -->
    <prop x="6" y="11" image="ore_cart" pushable="true" weight="300000"/>
    <lever x="5" y="8" side="south">
      <toggle x="5" y="11"/>
      <toggle x="4" y="13"/>
      <toggle x="7" y="17"/>
    </lever>
    <pit x="5" y="11" to="1,2,19"/>
    <pit x="4" y="13" to="1,7,17"/>
    <pit x="3" y="11" to="1,2,19"/>
    <pit x="4" y="14" to="1,2,19"/>
    <pit x="8" y="12" to="1,2,19"/>
    <overlay x="4" y="11" image="rails_ew"/>
    <overlay x="6" y="11" image="rails_ew"/>
    <overlay x="7" y="11" image="rails_ew"/>
    <overlay x="8" y="11" image="rails_ew"/>
    <overlay x="4" y="11" image="rails_ns"/>
    <overlay x="4" y="12" image="rails_ns"/>
    <inscription x="9" y="9" side="west">NO COAL UNTIL A CART IS WEIGHED</inscription>
    <inscription x="3" y="12" side="east">WEIGHBRIDGE BELOW</inscription>
    <torch x="9" y="11" side="west"/>
    <torch x="6" y="8" side="south"/>
    <torch x="5" y="12" side="north"/>
    <light x="4" y="13" colour="#80ffb0" reach="3"/>
    <torch x="5" y="10" side="west"/>
    <ornament x="5" y="10" side="east" image="hook"/>
    <overlay x="8" y="10" image="rubble"/>
    <prop x="8" y="9" image="rubble" corner="ne"/>
    <stairs x="3" y="9" direction="down" facing="east" to="1,3,16"/>

    <!-- A counter follows the cart along its rails. It chimes at the end, and tells hints and `solve` that a push
         was progress. -->
    <counter x="4" y="10" count="4" sound="chime_right"><open x="7" y="19"/></counter>
    <plate x="5" y="11" by="items" weight="200000" image="none" once="true"><close x="4" y="10"/></plate>
    <plate x="4" y="11" by="items" weight="200000" image="none" once="true"><close x="4" y="10"/></plate>
    <plate x="4" y="12" by="items" weight="200000" image="none" once="true"><close x="4" y="10"/></plate>

    <!-- The sump, whose hoist returns a lost cart to the start of its rails. -->
    <stairs x="3" y="16" direction="up" facing="south" to="1,3,9"/>
    <teleporter x="2" y="19" to="1,7,11" carries="items"/>
    <hole x="2" y="19"/>
    <inscription x="3" y="20" side="north">SPILT CARTS GO BACK UP BY THE HOIST</inscription>
    <ornament x="1" y="18" side="east" image="drain"/>
    <ornament x="4" y="20" side="north" image="slime"/>
    <torch x="1" y="17" side="east"/>
    <light x="4" y="18" colour="#a0d0ff" reach="3"/>
    <torch x="9" y="17" side="south"/>
    <creature x="4" y="17" ref="ABBEY_RAT"/>

    <!-- The weighbridge, which opens the coal store for a cart and for nothing lighter. -->
    <plate x="7" y="17" by="items" weight="200000" once="true"><open x="7" y="20"/><close x="4" y="10"/></plate>
    <hole x="7" y="17"/>
    <light x="7" y="17" colour="#80ffb0" reach="3"/>
    <inscription x="6" y="16" side="south">FULL CARTS ONLY</inscription>
    <door x="7" y="20" style="portcullis" opens="remote"/>
    <light x="7" y="19" colour="#80ffb0" reach="3" state="off"/>
    <stack x="7" y="21" corner="ne"><item ref="COAL"/></stack>
    <prop x="6" y="21" image="rubble"/>
    <prop x="8" y="21" image="barrel" solid="true"/>
    <overlay x="7" y="21" image="rubble"/>
    <torch x="7" y="22" side="north"/>
    <prop x="6" y="19" image="crate" solid="true"/>
    <ornament x="8" y="16" side="south" image="ring"/>
    <overlay x="7" y="18" image="grate"/>

    <!-- The gun gallery: a launcher and a door. The plate that holds the gate up is in the line of fire, so lead
         from the assay room must stand in. The rope lights a lamp over the target, and the counter puts it out.
         Those links are how hints and `solve` know what the gun is for. -->
    <launcher x="18" y="5" side="south" endless="true"><item ref="IRON_SHOT"/></launcher>
    <door x="18" y="6" style="portcullis" opens="remote"/>
    <plate x="18" y="7" weight="5000"><hold x="18" y="6"/></plate>
    <plate x="18" y="7" by="items" weight="5000" image="none" once="true"><close x="19" y="10"/></plate>
    <counter x="19" y="10" count="2" sound="chime_right"><close x="18" y="10"/></counter>
    <button x="16" y="10" side="north" image="bell_rope" sound="lever">
      <open x="18" y="10"/>
      <open x="18" y="8"/>
      <open x="18" y="8" delay="45"/>
      <open x="18" y="8" delay="90"/>
      <open x="18" y="5" delay="135"/>
    </button>
    <gate x="18" y="8" wants="1" sound="tick"><close x="18" y="8" delay="40"/></gate>
    <creature x="18" y="10" ref="VERDIGRIS" facing="north"><close x="19" y="10"/></creature>
    <inscription x="17" y="10" side="north">PULL TO SCOUR THE DOORWAY</inscription>
    <light x="18" y="6" colour="#ffa060" reach="3" flicker="true"/>
    <light x="18" y="10" colour="#ff4020" reach="3" state="off"/>
    <light x="18" y="9" colour="#90ffa0" reach="3"/>
    <torch x="17" y="6" side="west"/>
    <torch x="20" y="6" side="south"/>
    <torch x="15" y="9" side="east"/>
    <prop x="19" y="9" image="brazier" corner="sw" solid="true" light="4"/>
    <prop x="20" y="7" image="barrels" solid="true"/>
    <ornament x="19" y="10" side="north" image="holes"/>
    <ornament x="17" y="6" side="south" image="ring"/>
    <inscription x="19" y="6" side="south">THE GUN GATE WANTS FIVE KILOS OR MORE</inscription>

    <!-- The blowing house: the copper, the far bellows, and a short way back to the near ones. -->
    <prop x="18" y="14" image="anvil" solid="true" use="shelf" top="38"><item ref="COPPER_ORE"/></prop>
    <prop x="20" y="13" image="bellows" solid="true" use="switch" sound="hiss">
      <hold x="16" y="4" input="3"/>
      <hold x="20" y="12"/>
      <hold x="14" y="8"/>
      <close x="16" y="4" input="3" delay="600"/>
      <close x="20" y="13" delay="600"/>
      <close x="20" y="12" delay="600"/>
      <close x="14" y="8" delay="600"/>
    </prop>
    <prop x="20" y="12" image="gears" solid="true" light="2" colour="#ffd080" light_when_on="true" sound="tick_tock"/>
    <door x="16" y="11" style="portcullis" opens="remote"/>
    <button x="17" y="10" side="south"><open x="16" y="11"/></button>
    <torch x="18" y="15" side="north"/>
    <ornament x="21" y="13" side="west" image="grate"/>
    <light x="19" y="12" colour="#ffb070" reach="3"/>
    <prop x="17" y="14" image="crate" solid="true"/>
    <prop x="20" y="14" image="barrel" solid="true"/>
    <overlay x="18" y="12" image="grate_round"/>
    <ornament x="16" y="13" side="east" image="hook"/>
    <light x="15" y="10" colour="#ffb070" reach="3"/>

    <!-- The pattern shop: a thrown item and a teleporter. The haze lets out over a pit, which only something in
         flight can cross. The prize is the crucible and the key of the mine. -->
    <teleporter x="25" y="8" to="1,23,4" facing="north"/>
    <pit x="23" y="4" to="1,21,2"/>
    <plate x="23" y="3" image="plate_small" once="true">
      <open x="23" y="5"/>
      <close x="23" y="4"/>
      <close x="25" y="8"/>
    </plate>
    <door x="23" y="5" style="portcullis" opens="remote"/>
    <stairs x="23" y="10" direction="down" facing="north" to="1,20,4"/>
    <torch x="24" y="10" side="north"/>
    <alcove x="23" y="2" side="south"><item ref="MINE_KEY"/><item ref="CRUCIBLE"/></alcove>
    <inscription x="25" y="7" side="west">WHAT WALKS IN FALLS</inscription>
    <inscription x="25" y="9" side="west">WHAT HAS WINGS DOES NOT</inscription>
    <torch x="24" y="3" side="west"/>
    <light x="23" y="4" colour="#ffe0b0" reach="3"/>
    <torch x="22" y="5" side="south" colour="#70a0ff" image="torch_cold"/>
    <torch x="24" y="5" side="south" colour="#70a0ff" image="torch_cold"/>
    <prop x="22" y="9" image="table" solid="true"/>
    <inscription x="21" y="9" side="west">PATTERN SHOP</inscription>
    <prop x="22" y="6" image="urn" solid="true"/>
    <stack x="24" y="6" corner="sw"><item ref="INGOT_SIX"/></stack>
    <overlay x="24" y="8" image="runes"/>
    <stack x="23" y="8" corner="ne"><item ref="ITEM031"/></stack>

    <!-- Under the pattern shop, with stairs back to it, and a secret behind a crack. -->
    <hole x="21" y="2"/>
    <stairs x="20" y="4" direction="up" facing="north" to="1,23,10"/>
    <overlay x="21" y="2" image="rubble"/>
    <prop x="21" y="1" image="urn" solid="true"/>
    <prop x="19" y="3" image="barrels" solid="true"/>
    <prop x="19" y="1" image="rubble"/>
    <ornament x="22" y="3" side="west" image="cobweb"/>
    <torch x="20" y="0" side="south"/>
    <light x="19" y="2" colour="#b0c0ff" reach="3"/>
    <false_wall x="18" y="2" kind="illusion"/>
    <ornament x="18" y="2" side="east" image="crack" sound="draught"/>
    <secret x="17" y="2"/>
    <alcove x="15" y="2" side="east"><item ref="ITEM173"/></alcove>
    <light x="16" y="2" colour="#ffc070" reach="3"/>

    <!-- The melt: a recipe and a timer. Bronze sets in seven seconds, and the mould is far by the stairs but right
         below the shaft. -->
    <door x="12" y="10" style="bronze" opens="remote"/>
    <light x="12" y="14" side="north" colour="#ff6020" reach="4" flicker="true" image="furnace_mouth" state="off"/>
    <inscription x="13" y="14" side="north">BRONZE WAITS FOR NO STAIR</inscription>
    <pit x="14" y="13" to="1,12,18"/>
    <light x="14" y="13" colour="#ffe0b0" reach="3"/>
    <overlay x="13" y="12" image="molten"/>
    <overlay x="12" y="12" image="embers"/>
    <light x="13" y="12" colour="#ff8040" reach="3" height="10" flicker="true"/>
    <prop x="13" y="11" image="anvil" solid="true"/>
    <alcove x="11" y="12" side="east">
      <item ref="ITEM105"><text>To the new prentice: copper and tin go in the crucible, the crucible in the furnace's mouth, the melt in the mould, and the casting in the trough. The mould is in the cellar. I never once got there in time on my feet.</text></item>
    </alcove>
    <message x="12" y="11" once="true" while="carrying CRUCIBLE">{combine} puts what is in your hand together with an item marked +.</message>

    <!-- The casting floor, and the back stairs to the refectory. -->
    <hole x="12" y="18"/>
    <light x="15" y="18" side="west" colour="#ff7020" reach="4" flicker="true" image="mould" state="off"/>
    <light x="13" y="18" colour="#ffd0a0" reach="3"/>
    <overlay x="13" y="18" image="embers"/>
    <torch x="15" y="17" side="west"/>
    <ornament x="15" y="19" side="west" image="fountain"/>
    <inscription x="13" y="16" side="south">POUR AND THEN QUENCH</inscription>
    <prop x="10" y="17" image="anvil" solid="true"/>
    <prop x="10" y="19" image="barrels" solid="true"/>
    <ornament x="11" y="16" side="south" image="hook"/>
    <torch x="11" y="20" side="north"/>
    <stairs x="12" y="20" direction="up" facing="north" to="0,16,17"/>
  </level>

  <level name="The Cavern" walls="cavern" light="50" ambient="#7890c8">
    <grid>
      <row>############################</row>
      <row>############.###############</row>
      <row>############.##..######...##</row>
      <row>###########......######....#</row>
      <row>############.##########...##</row>
      <row>####..#####...#####.####.###</row>
      <row>###....###.~.~.###...#######</row>
      <row>###........~.~........######</row>
      <row>###....###.~~~.###...#######</row>
      <row>####...#####.######.####.###</row>
      <row>#####.####......#######...##</row>
      <row>###...####.....########....#</row>
      <row>###.######.....####.###...##</row>
      <row>##.....###.....###~.~###.###</row>
      <row>##.###.###.....###.~..######</row>
      <row>##.#.#.#####.#####..~#######</row>
      <row>##.#.#.####...#####.########</row>
      <row>##.....#.......#############</row>
      <row>##.#.###..#...####~~########</row>
      <row>####.#############~~~#######</row>
      <row>####..##########...~~##.####</row>
      <row>##################.~....####</row>
      <row>############################</row>
    </grid>

    <!-- The adit, with a miner's candle for anyone who has left theirs behind. -->
    <stairs x="12" y="1" direction="up" facing="south" to="1,10,12"/>
    <light x="12" y="2" colour="#ffb070" reach="3" flicker="true"/>
    <message x="12" y="2" once="true">The Cavern. Something ahead is humming, very low.</message>
    <overlay x="12" y="2" image="rails_ns"/>
    <overlay x="12" y="3" image="rails_ns"/>
    <overlay x="12" y="4" image="rails_ns"/>
    <torch x="13" y="4" side="north"/>
    <prop x="11" y="3" image="ore_cart" solid="true"/>
    <alcove x="10" y="5" side="east"><item ref="CANDLE_LIT"/></alcove>
    <inscription x="11" y="4" side="north">KNOCK AND BE CIVIL</inscription>

    <!-- A secret: a draught in the adit. -->
    <false_wall x="14" y="3" kind="illusion"/>
    <ornament x="14" y="3" side="west" image="crack" sound="draught"/>
    <secret x="15" y="3"/>
    <alcove x="17" y="3" side="west"><item ref="ITEM178"/></alcove>
    <prop x="16" y="2" image="mushrooms" light="3" colour="#a0ffc0"/>
    <ornament x="15" y="1" side="south" image="crystal_vein"/>

    <!-- The great crystal. While it rings, the lost bridge over the gulf shows. The gate keeps all its planks in step. -->
    <prop x="12" y="7" image="great_crystal" solid="true" use="switch" light="4" colour="#80d0ff" sound="chime_high">
      <hold x="12" y="21"/>
    </prop>
    <gate x="12" y="21" wants="1">
      <close x="13" y="11"/><open x="13" y="11" when="off"/>
      <close x="13" y="12"/><open x="13" y="12" when="off"/>
      <close x="12" y="12"/><open x="12" y="12" when="off"/>
      <close x="11" y="12"/><open x="11" y="12" when="off"/>
      <close x="10" y="12"/><open x="10" y="12" when="off"/>
      <close x="10" y="13"/><open x="10" y="13" when="off"/>
      <close x="8" y="7"/><open x="8" y="7" when="off"/>
      <hold x="12" y="10"/>
      <hold x="12" y="14"/>
      <hold x="12" y="6"/>
      <hold x="12" y="8"/>
    </gate>
    <message x="12" y="6" state="off" once="true">The crystal rings. To the south, something answers with a clatter of planks.</message>
    <message x="12" y="8" state="off" once="true">The crystal rings. To the south, something answers with a clatter of planks.</message>
    <ornament x="9" y="6" side="east" image="crystal_vein" sound="crystal_hum"/>
    <ornament x="15" y="6" side="west" image="crystal_vein" sound="crystal_hum"/>
    <ornament x="11" y="9" side="north" image="crystal_vein"/>
    <ornament x="13" y="9" side="north" image="crystal_vein"/>
    <prop x="10" y="8" image="stalagmites" solid="true"/>
    <prop x="13" y="5" image="stalagmites" corner="ne"/>
    <creature x="11" y="5" ref="GLOOM_BAT"/>

    <!-- The Knocker: his helmet buys a maul and a rhyme. -->
    <creature x="14" y="8" ref="KNOCKER" facing="west"/>
    <torch x="15" y="8" side="west"/>
    <talk x="14" y="8">Knock knock. After tin, are we? It is behind that door, and my maul would have it down in a blow.

      But a walking toadstool has made off with my helmet, west, past the spider. No helmet, no maul.</talk>
    <talk x="14" y="8" item="KNOCKERS_HELMET" takes="true">Still warm! Here is the maul, and here is a rhyme for nothing, since the old workings wander:

      First by the fang that grows from the floor, then by the cap, and the wheels, and no more.<item ref="MAUL"/></talk>
    <talk x="14" y="8">First by the fang that grows from the floor, then by the cap, and the wheels, and no more.

      And if it is the gulf you mean to cross, be civil to the crystal. Everything down here answers a knock.</talk>
    <talk x="14" y="8" item="CRYSTAL_SHARD">Pretty. The old monk upstairs has been asking after one of those for three hundred years.</talk>

    <!-- The gulf: a light and a memory. Six pits are illusions. The crystal shows them shut, until the first step
         onto them. -->
    <pit x="13" y="11" illusion="true"/>
    <pit x="13" y="12" illusion="true"/>
    <pit x="10" y="12" illusion="true"/>
    <pit x="11" y="12" illusion="true"/>
    <pit x="12" y="12" illusion="true"/>
    <pit x="10" y="13" illusion="true"/>
    <pit x="10" y="11" to="2,19,20"/>
    <pit x="11" y="11" to="2,19,20"/>
    <pit x="12" y="11" to="2,19,20"/>
    <pit x="14" y="11" to="2,19,20"/>
    <pit x="14" y="12" to="2,19,20"/>
    <pit x="14" y="13" to="2,19,20"/>
    <pit x="11" y="13" to="2,19,20"/>
    <pit x="12" y="13" to="2,19,20"/>
    <pit x="13" y="13" to="2,19,20"/>
    <plate x="13" y="11" by="party" image="none"><close x="12" y="7"/><close x="12" y="21"/></plate>
    <light x="12" y="10" colour="#90fff0" reach="4" state="off"/>
    <light x="12" y="14" colour="#90fff0" reach="4" state="off"/>
    <light x="15" y="12" side="west" colour="#a0c0ff" reach="4"/>
    <light x="11" y="13" colour="#c0e0ff" reach="3"/>
    <inscription x="13" y="9" side="west">THE BRIDGE IS NOT GONE. IT IS ONLY SHY</inscription>
    <stairs x="15" y="10" direction="down" facing="west" to="2,16,20"/>
    <torch x="11" y="9" side="south" colour="#70a0ff" image="torch_cold"/>
    <torch x="14" y="9" side="south" colour="#70a0ff" image="torch_cold"/>
    <ornament x="10" y="15" side="north" image="crystal_vein"/>
    <ornament x="14" y="15" side="north" image="crystal_vein"/>
    <ornament x="15" y="12" side="west" image="crystal_vein"/>
    <ornament x="9" y="12" side="east" image="crystal_vein"/>
    <prop x="11" y="14" image="crystals" corner="se" light="4" colour="#c0a0ff"/>
    <prop x="14" y="14" image="stalagmites" solid="true"/>

    <!-- The geode, with the shard and a haze that leads back. -->
    <prop x="12" y="18" image="pedestal" solid="true"><item ref="CRYSTAL_SHARD"/></prop>
    <prop x="11" y="18" image="crystals" solid="true" light="3" colour="#ff90e0"/>
    <prop x="13" y="18" image="crystals" solid="true" light="3" colour="#b090ff"/>
    <ornament x="12" y="19" side="north" image="crystal_vein" sound="crystal_hum"/>
    <ornament x="10" y="16" side="east" image="crystal_vein"/>
    <ornament x="14" y="16" side="west" image="crystal_vein"/>
    <light x="12" y="15" colour="#ff90e0" reach="3"/>
    <teleporter x="14" y="17" to="2,12,5" facing="south"/>

    <!-- A secret: a bell sign with no door in sight. -->
    <plate x="11" y="17" by="party" image="bell_sign"><hold x="10" y="20"/></plate>
    <gate x="10" y="20" wants="11"><open x="10" y="17"/></gate>
    <false_wall x="10" y="17" kind="sliding"/>
    <secret x="9" y="17"/>
    <alcove x="7" y="17" side="east"><item ref="THIRD_LEAF"/></alcove>
    <prop x="8" y="18" image="crystals" solid="true" light="3" colour="#ffe090"/>
    <stack x="9" y="18" corner="nw"><item ref="ITEM154"/></stack>

    <!-- The pool under the gulf, and a secret in its far wall. -->
    <stairs x="16" y="20" direction="up" facing="east" to="2,15,10"/>
    <hole x="19" y="20"/>
    <light x="19" y="20" colour="#a0e0ff" reach="4" height="90"/>
    <ornament x="21" y="20" side="west" image="crystal_vein"/>
    <prop x="18" y="21" image="mushrooms" light="3" colour="#a0ffc0"/>
    <prop x="20" y="19" image="stalagmites" solid="true"/>
    <ornament x="19" y="17" side="south" image="slime"/>
    <torch x="17" y="19" side="south"/>
    <false_wall x="21" y="21" kind="illusion"/>
    <ornament x="21" y="21" side="west" image="crack" sound="draught"/>
    <secret x="22" y="21"/>
    <stack x="23" y="21" corner="nw"><item ref="ITEM103"/></stack>
    <stack x="23" y="20" corner="sw"><item ref="ITEM133"/></stack>
    <light x="23" y="21" colour="#ffc070" reach="3"/>

    <!-- The first illusion, with a stone lying on nothing. -->
    <pit x="8" y="7" illusion="true"/>
    <light x="8" y="7" colour="#a0ffe8" reach="3"/>
    <ornament x="8" y="6" side="south" image="crystal_vein"/>
    <stack x="8" y="7" corner="se"><item ref="ITEM031"/></stack>

    <!-- The nest: a fear and a plate. The spider's weight shuts the gate until it is first passed, and she will not
         tread where a flame lies. -->
    <creature x="4" y="7" ref="WEAVER" facing="east"/>
    <plate x="4" y="7" by="creatures" weight="10000" image="plate_round"><hold x="1" y="12" input="1"/></plate>
    <plate x="3" y="13" by="party" image="none" once="true"><open x="1" y="12" input="2"/></plate>
    <gate x="1" y="12" wants="10" has="10"><close x="3" y="12"/><open x="3" y="12" when="off"/></gate>
    <door x="3" y="12" style="portcullis" opens="remote"/>
    <inscription x="2" y="11" side="east">SHUT WHILE THE WEAVER IS AT HOME</inscription>
    <inscription x="2" y="7" side="east">THE WEAVER SHARES HER SEAT WITH NOTHING THAT BURNS</inscription>
    <light x="4" y="7" colour="#c0ff90" reach="3"/>
    <light x="4" y="11" colour="#a0ffc0" reach="3"/>
    <ornament x="2" y="6" side="east" image="cobweb"/>
    <ornament x="2" y="8" side="east" image="cobweb"/>
    <ornament x="4" y="4" side="south" image="cobweb"/>
    <ornament x="6" y="5" side="south" image="cobweb"/>
    <ornament x="5" y="12" side="north" image="cobweb"/>
    <prop x="6" y="9" image="crystals" solid="true" light="3" colour="#c0a0ff"/>
    <prop x="3" y="8" image="mushrooms" corner="sw" light="3" colour="#a0ffc0"/>
    <prop x="5" y="6" image="mushrooms" corner="ne" light="3" colour="#ffe090"/>
    <stack x="5" y="5" corner="sw"><item ref="ITEM180"/></stack>
    <overlay x="5" y="8" image="rubble"/>
    <overlay x="5" y="11" image="moss"/>

    <!-- The grotto: a shy creature and a gate. It runs the ring for ever, unless the gate, or a chase the other way
         round, turns it into its bed. -->
    <creature x="5" y="13" ref="TOADSTOOL" facing="east"/>
    <lever x="2" y="12" side="south"><hold x="2" y="18"/></lever>
    <gate x="2" y="18" wants="1"><close x="2" y="16"/><open x="2" y="16" when="off"/></gate>
    <door x="2" y="16" style="portcullis" opens="remote" state="open"/>
    <plate x="2" y="18" by="creatures" weight="25000" image="moss" once="true">
      <open x="4" y="16"/>
      <open x="2" y="17"/>
    </plate>
    <gate x="2" y="17" wants="1" sound="chime_right"><close x="2" y="17" delay="40"/></gate>
    <door x="4" y="16" style="portcullis" opens="remote"/>
    <stack x="4" y="15" corner="se"><item ref="KNOCKERS_HELMET"/></stack>
    <light x="4" y="15" colour="#ffd080" reach="3"/>
    <light x="2" y="19" side="north" colour="#ff90e0" reach="3"/>
    <inscription x="3" y="14" side="north">IT GIVES UP ITS TOYS AT BEDTIME</inscription>
    <inscription x="2" y="19" side="north">THE TOADSTOOL'S BED</inscription>
    <prop x="2" y="13" image="mushrooms" corner="sw" light="3" colour="#a0ffc0"/>
    <prop x="6" y="17" image="mushrooms" corner="se" light="3" colour="#a0ffc0"/>
    <prop x="6" y="14" image="mushrooms" corner="ne" light="2" colour="#ffe090"/>
    <torch x="3" y="18" side="north"/>
    <ornament x="1" y="15" side="east" image="roots"/>
    <ornament x="7" y="16" side="west" image="moss"/>
    <ornament x="5" y="12" side="south" image="moss"/>
    <overlay x="5" y="17" image="moss"/>
    <overlay x="2" y="14" image="puddle"/>

    <!-- A secret: the toadstool's larder, behind a crack. -->
    <false_wall x="4" y="18" kind="illusion"/>
    <ornament x="4" y="18" side="north" image="crack" sound="draught"/>
    <secret x="4" y="19"/>
    <alcove x="4" y="21" side="north"><item ref="ITEM155"/></alcove>
    <prop x="5" y="20" image="mushrooms" light="3" colour="#ff90e0"/>

    <!-- Should the toadstool bolt through the gate, its own weight wakes a haze that puts it back. -->
    <plate x="3" y="11" by="creatures" weight="25000" image="none"><hold x="3" y="11"/></plate>
    <teleporter x="3" y="11" to="2,6,15" carries="creatures" hidden="true" state="off"/>

    <!-- The old workings: a rhyme and a maze. A wrong haze leads back to the door. -->
    <door x="16" y="7" style="wood" strength="4" opens="remote"/>
    <overlay x="15" y="7" image="rails_ew"/>
    <overlay x="17" y="7" image="rails_ew"/>
    <overlay x="18" y="7" image="rails_ew"/>
    <torch x="15" y="6" side="south"/>
    <torch x="18" y="5" side="south"/>
    <torch x="20" y="9" side="north"/>
    <prop x="19" y="6" image="mushrooms" corner="nw"/>
    <teleporter x="19" y="5" to="2,17,7" facing="east"/>
    <prop x="20" y="7" image="ore_cart" corner="ne"/>
    <teleporter x="21" y="7" to="2,17,7" facing="east"/>
    <prop x="19" y="8" image="stalagmites" corner="se"/>
    <teleporter x="19" y="9" to="2,18,14" facing="east"/>
    <light x="19" y="14" colour="#a0ffd0" reach="4"/>
    <ornament x="17" y="14" side="east" image="drain"/>
    <prop x="19" y="13" image="mushrooms" corner="nw"/>
    <teleporter x="19" y="12" to="2,23,11" facing="east"/>
    <prop x="20" y="14" image="stalagmites" corner="ne"/>
    <teleporter x="21" y="14" to="2,17,7" facing="east"/>
    <prop x="19" y="15" image="ore_cart" corner="se"/>
    <teleporter x="19" y="16" to="2,17,7" facing="east"/>
    <light x="24" y="11" colour="#ffa080" reach="4"/>
    <overlay x="24" y="11" image="rubble"/>
    <ornament x="22" y="11" side="east" image="collapse"/>
    <prop x="24" y="10" image="stalagmites" corner="nw"/>
    <teleporter x="24" y="9" to="2,17,7" facing="east"/>
    <prop x="25" y="11" image="mushrooms" corner="ne"/>
    <teleporter x="26" y="11" to="2,17,7" facing="east"/>
    <prop x="24" y="12" image="ore_cart" corner="se"/>
    <teleporter x="24" y="13" to="2,24,5" facing="north"/>

    <!-- The tin seam, and a haze back to the crystal. -->
    <stack x="24" y="3" corner="ne"><item ref="TIN_ORE"/></stack>
    <ornament x="23" y="1" side="south" image="crystal_vein"/>
    <ornament x="24" y="1" side="south" image="crystal_vein"/>
    <ornament x="25" y="1" side="south" image="crystal_vein"/>
    <light x="24" y="3" colour="#e0f0ff" reach="4"/>
    <prop x="23" y="2" image="boulder" solid="true"/>
    <prop x="25" y="2" image="stalagmites" solid="true"/>
    <overlay x="24" y="4" image="rails_ns"/>
    <overlay x="24" y="5" image="rails_ns"/>
    <creature x="23" y="4" ref="ORE_BEETLE" facing="north"/>
    <teleporter x="26" y="3" to="2,12,5" facing="north"/>
  </level>

  <level name="The Belfry" walls="belfry" light="54" ambient="#8890c8">
    <grid>
      <row>############################</row>
      <row>############################</row>
      <row>############################</row>
      <row>##########################.#</row>
      <row>############################</row>
      <row>###.....##...###############</row>
      <row>###...#.##...###############</row>
      <row>###...#......#####...#######</row>
      <row>###...#..#########.......###</row>
      <row>###...#..##...####...###.###</row>
      <row>###...#..#.....###.#####.###</row>
      <row>####.##............###.....#</row>
      <row>####.##.##.....#######.###.#</row>
      <row>####.##.##.....#######.###.#</row>
      <row>###.....####.#########.###.#</row>
      <row>###....###.....#######.....#</row>
      <row>###..............#.#####.###</row>
      <row>###....###.....##...####.###</row>
      <row>###.######.....##........###</row>
      <row>############.####...########</row>
      <row>###.##############.#########</row>
      <row>##....#..###################</row>
      <row>##.......###################</row>
      <row>############################</row>
    </grid>

    <!-- The ringing room, with the bell in sight behind bars. -->
    <stairs x="12" y="19" direction="down" facing="north" to="0,12,19"/>
    <message x="12" y="18" once="true">The Belfry. Wind gets in somewhere, and the old timbers creak.</message>
    <message x="12" y="15" once="true" while="closed 12,14">There she hangs, behind the bars. The ringers' way must go round.</message>
    <door x="12" y="14" style="portcullis" opens="remote"/>
    <torch x="14" y="14" side="south"/>
    <ornament x="11" y="14" side="south" image="banner"/>
    <ornament x="13" y="14" side="south" image="banner"/>
    <overlay x="12" y="16" image="rug"/>
    <prop x="11" y="17" image="candelabra" solid="true" light="4"/>
    <prop x="13" y="17" image="candelabra" solid="true" light="3"/>
    <prop x="14" y="18" image="barrels" solid="true"/>
    <prop x="13" y="18" image="stool" corner="se"/>
    <ornament x="15" y="15" side="west" image="window"/>
    <ornament x="11" y="19" side="north" image="banner"/>
    <ornament x="13" y="19" side="north" image="banner"/>

    <!-- The changes: ropes and gates. Three ropes toggle three gates between them, and one rope must be left alone. -->
    <door x="7" y="16" style="portcullis" axis="east-west" opens="remote"/>
    <door x="8" y="16" style="portcullis" axis="east-west" opens="remote"/>
    <door x="9" y="16" style="portcullis" axis="east-west" opens="remote"/>
    <button x="9" y="15" side="east" image="bell_rope" sound="chime_low">
      <toggle x="9" y="16"/>
      <toggle x="8" y="16"/>
    </button>
    <button x="9" y="17" side="east" image="bell_rope" sound="chime_mid">
      <toggle x="9" y="16"/>
      <toggle x="7" y="16"/>
    </button>
    <button x="9" y="18" side="east" image="bell_rope" sound="chime_high"><toggle x="7" y="16"/></button>
    <inscription x="10" y="14" side="south">RING THE CHANGES</inscription>
    <light x="8" y="16" colour="#c0d0ff" reach="3"/>

    <!-- The clock room. With its cog back, the clock opens the Jack's stairs. -->
    <prop x="3" y="16" image="gears" solid="true" light="3" colour="#ffd080" light_when_on="true" sound="tick_tock"/>
    <talk x="3" y="16">The great clock's train turns idly. One spindle in the middle of it is bare.</talk>
    <talk x="3" y="16" item="COG" takes="true" once="true">The cog bites, and the clock begins to tick. A chain runs off to the east, and a door grinds in the ringing room.<open x="3" y="16"/><open x="15" y="16"/><open x="14" y="16"/></talk>
    <talk x="3" y="16">The clock is going, three hundred years slow.</talk>
    <ornament x="2" y="15" side="east" image="clock"/>
    <ornament x="2" y="17" side="east" image="window"/>
    <light x="4" y="16" colour="#a0b8ff" reach="4"/>
    <prop x="3" y="14" image="crate" solid="true"/>
    <prop x="6" y="17" image="crate" solid="true"/>
    <prop x="4" y="17" image="candelabra" corner="se" light="3"/>
    <torch x="5" y="13" side="south"/>
    <ornament x="5" y="18" side="north" image="cobweb"/>
    <creature x="5" y="15" ref="GLOOM_BAT"/>
    <stairs x="3" y="18" direction="down" facing="north" to="3,3,20"/>

    <!-- The trap loft: a hand bell and a moving floor. The first sign shuts one trapdoor for a while. -->
    <plate x="4" y="13" by="party" image="bell_sign"><hold x="1" y="13"/></plate>
    <gate x="1" y="13" wants="110">
      <open x="1" y="13" input="3"/>
      <close x="4" y="12"/>
      <open x="4" y="12" delay="300"/>
      <close x="1" y="13" input="3" delay="300"/>
    </gate>
    <pit x="4" y="12" to="3,4,22"/>
    <light x="4" y="13" colour="#ffd070" reach="2"/>

    <!-- The second lays a winding bridge, which falls away from behind. Input 3 keeps a new one from starting early. -->
    <plate x="4" y="11" by="party" image="bell_sign"><hold x="1" y="11"/></plate>
    <gate x="1" y="11" wants="110">
      <open x="1" y="11" input="3"/>
      <close x="4" y="10"/><open x="4" y="10" delay="180"/>
      <close x="3" y="10"/><open x="3" y="10" delay="240"/>
      <close x="3" y="9"/><open x="3" y="9" delay="300"/>
      <close x="3" y="8"/><open x="3" y="8" delay="360"/>
      <close x="4" y="8"/><open x="4" y="8" delay="420"/>
      <close x="5" y="8"/><open x="5" y="8" delay="480"/>
      <close x="5" y="7"/><open x="5" y="7" delay="540"/>
      <close x="1" y="11" input="3" delay="540"/>
    </gate>
    <pit x="3" y="7" to="3,4,22"/>
    <pit x="4" y="7" to="3,4,22"/>
    <pit x="5" y="7" to="3,4,22"/>
    <pit x="3" y="8" to="3,4,22"/>
    <pit x="4" y="8" to="3,4,22"/>
    <pit x="5" y="8" to="3,4,22"/>
    <pit x="3" y="9" to="3,4,22"/>
    <pit x="4" y="9" to="3,4,22"/>
    <pit x="5" y="9" to="3,4,22"/>
    <pit x="3" y="10" to="3,4,22"/>
    <pit x="4" y="10" to="3,4,22"/>
    <pit x="5" y="10" to="3,4,22"/>
    <light x="4" y="11" colour="#ffd070" reach="2"/>
    <inscription x="3" y="11" side="east">THE FLOOR KEEPS TIME. SO MUST YOU</inscription>
    <ornament x="2" y="9" side="east" image="window"/>
    <ornament x="2" y="7" side="east" image="window"/>
    <light x="2" y="9" side="east" colour="#a0b8ff" reach="4"/>
    <torch x="6" y="8" side="west"/>
    <torch x="6" y="10" side="west"/>
    <prop x="4" y="5" image="table" solid="true"><item ref="COG"/></prop>
    <torch x="4" y="4" side="south"/>
    <prop x="3" y="5" image="crate" solid="true"/>
    <ornament x="5" y="4" side="south" image="ring"/>

    <!-- A counter marks each first ring as progress, and then lights the far side. -->
    <gate x="1" y="13" wants="11" once="true"><close x="1" y="12"/></gate>
    <gate x="1" y="11" wants="11" once="true"><close x="1" y="12"/></gate>
    <counter x="1" y="12" count="2"><open x="4" y="6"/></counter>
    <light x="4" y="6" colour="#ffe0a0" reach="4" state="off"/>

    <!-- The lower loft, where every fall on this level ends, with a spare hand bell and a secret. -->
    <stairs x="3" y="20" direction="up" facing="south" to="3,3,18"/>
    <hole x="4" y="22"/>
    <prop x="5" y="21" image="table" solid="true"><item ref="HAND_BELL"/></prop>
    <ornament x="1" y="21" side="east" image="cobweb"/>
    <torch x="3" y="23" side="north"/>
    <overlay x="4" y="22" image="leaves"/>
    <creature x="4" y="21" ref="ABBEY_RAT"/>
    <false_wall x="6" y="22" kind="illusion"/>
    <ornament x="6" y="22" side="west" image="crack" sound="draught"/>
    <secret x="7" y="22"/>
    <alcove x="9" y="22" side="west"><item ref="ABBEY_PLAN"/></alcove>
    <prop x="8" y="21" image="candelabra" solid="true" light="3"/>

    <!-- The gallery, which passes the bell and leads back to the clock. -->
    <door x="9" y="11" style="portcullis" opens="remote"/>
    <door x="7" y="13" style="wood" opens="remote"/>
    <button x="8" y="12" side="west"><open x="7" y="13"/></button>
    <ornament x="7" y="4" side="south" image="window"/>
    <light x="7" y="5" colour="#a0b8ff" reach="3"/>
    <overlay x="7" y="6" image="leaves"/>
    <overlay x="8" y="9" image="rug"/>
    <torch x="6" y="11" side="east"/>
    <ornament x="8" y="6" side="west" image="window"/>

    <!-- A secret: a tune and three leaves. The peal is high, low, high, middle, low, and is wired as the choir's is. -->
    <button x="6" y="8" side="east" image="chime_high" sound="chime_high">
      <open x="11" y="2" input="2"/>
      <close x="11" y="2" input="2" delay="1"/>
      <close x="10" y="2" input="1" delay="1"/>
      <close x="11" y="2" input="1" delay="1"/>
      <close x="12" y="2" input="1" delay="1"/>
      <close x="13" y="2" input="1" delay="1"/>
      <open x="10" y="2" input="1" delay="2"/>
    </button>
    <button x="6" y="9" side="east" image="chime_mid" sound="chime_mid">
      <open x="12" y="2" input="2"/>
      <close x="12" y="2" input="2" delay="1"/>
      <close x="10" y="2" input="1" delay="1"/>
      <close x="11" y="2" input="1" delay="1"/>
      <close x="12" y="2" input="1" delay="1"/>
      <close x="13" y="2" input="1" delay="1"/>
    </button>
    <button x="6" y="10" side="east" image="chime_low" sound="chime_low">
      <open x="10" y="2" input="2"/>
      <close x="10" y="2" input="2" delay="1"/>
      <open x="13" y="2" input="2"/>
      <close x="13" y="2" input="2" delay="1"/>
      <close x="10" y="2" input="1" delay="1"/>
      <close x="11" y="2" input="1" delay="1"/>
      <close x="12" y="2" input="1" delay="1"/>
      <close x="13" y="2" input="1" delay="1"/>
    </button>
    <gate x="10" y="2" wants="11"><open x="11" y="2" input="1" delay="2"/></gate>
    <gate x="11" y="2" wants="11"><open x="12" y="2" input="1" delay="2"/></gate>
    <gate x="12" y="2" wants="11"><open x="13" y="2" input="1" delay="2"/></gate>
    <gate x="13" y="2" wants="11"><open x="9" y="7" delay="40"/><open x="8" y="8" delay="40"/></gate>
    <gate x="8" y="8" wants="1" sound="chime_right"><close x="8" y="8" delay="40"/></gate>
    <inscription x="9" y="9" side="west">FIVE NOTES WAKE THE FOUNDER</inscription>
    <light x="7" y="9" colour="#ffd090" reach="3"/>
    <false_wall x="9" y="7" kind="sliding"/>
    <ornament x="9" y="7" side="west" image="crack" sound="draught"/>
    <secret x="10" y="7"/>
    <prop x="12" y="7" image="pedestal" solid="true"><item ref="TUNING_FORK"/></prop>
    <prop x="11" y="5" image="sarcophagus" solid="true"/>
    <ornament x="13" y="7" side="west" image="stained_glass"/>
    <ornament x="11" y="4" side="south" image="stained_glass"/>
    <light x="11" y="7" colour="#ffb0e0" reach="4"/>
    <prop x="10" y="5" image="candelabra" solid="true" light="3"/>
    <creature x="12" y="6" ref="GHOST_FOUNDER" facing="west"/>
    <talk x="12" y="6">You have rung my peal. Nobody has since I died.

      I made her a shade flat, and was too proud to say so. My brothers cannot rest for it. Take my fork out under the sky, and give her the note.</talk>

    <!-- The Jack: a chase and a weak floor. The rope that opens the way wakes him. Being caught leads back to these
         stairs. -->
    <door x="15" y="16" style="iron" opens="remote"/>
    <light x="14" y="16" colour="#ffd070" reach="3" state="off"/>
    <ornament x="15" y="17" side="west" image="clock"/>
    <message x="14" y="16" while="closed 15,16">The clock by this door has stopped. A chain runs from it along the ceiling, to the west.</message>
    <stairs x="16" y="16" direction="up" facing="west" to="3,18,20"/>
    <stairs x="18" y="20" direction="down" facing="north" to="3,16,16"/>
    <light x="16" y="16" colour="#ff8050" reach="2" flicker="true"/>
    <creature x="18" y="16" ref="JACK" facing="south" state="asleep" route="24,15 22,11 26,11 21,8"/>
    <ornament x="18" y="15" side="south" image="clock"/>
    <light x="18" y="17" colour="#ff6040" reach="3" flicker="true"/>
    <inscription x="17" y="16" side="south">HE WAKES WHEN THE ROPE IS PULLED</inscription>
    <inscription x="19" y="16" side="south">THE OLD BOARDS BEAR ONLY A MONK</inscription>
    <button x="20" y="19" side="west" image="bell_rope" sound="chime_low">
      <open x="20" y="18"/>
      <open x="18" y="16" delay="150"/>
    </button>
    <door x="20" y="18" style="portcullis" opens="remote"/>
    <torch x="20" y="17" side="west"/>
    <prop x="17" y="19" image="crate" solid="true"/>

    <!-- Standing on the stairs resets him: for four seconds, hidden hazes take him home, where a plate puts him to
         sleep. -->
    <plate x="18" y="20" by="party" image="none">
      <open x="21" y="18"/><close x="21" y="18" delay="240"/>
      <open x="24" y="16"/><close x="24" y="16" delay="240"/>
      <open x="22" y="15"/><close x="22" y="15" delay="240"/>
      <open x="26" y="15"/><close x="26" y="15" delay="240"/>
      <open x="22" y="11"/><close x="22" y="11" delay="240"/>
      <open x="26" y="11"/><close x="26" y="11" delay="240"/>
      <open x="24" y="9"/><close x="24" y="9" delay="240"/>
      <close x="20" y="18"/>
    </plate>
    <plate x="18" y="19" by="creatures" image="none"><hold x="18" y="19"/></plate>
    <teleporter x="18" y="19" to="3,18,16" facing="south" carries="creatures" hidden="true" state="off"/>
    <teleporter x="21" y="18" to="3,18,16" facing="south" carries="creatures" hidden="true" state="off"/>
    <teleporter x="24" y="16" to="3,18,16" facing="south" carries="creatures" hidden="true" state="off"/>
    <teleporter x="22" y="15" to="3,18,16" facing="south" carries="creatures" hidden="true" state="off"/>
    <teleporter x="26" y="15" to="3,18,16" facing="south" carries="creatures" hidden="true" state="off"/>
    <teleporter x="22" y="11" to="3,18,16" facing="south" carries="creatures" hidden="true" state="off"/>
    <teleporter x="26" y="11" to="3,18,16" facing="south" carries="creatures" hidden="true" state="off"/>
    <teleporter x="24" y="9" to="3,18,16" facing="south" carries="creatures" hidden="true" state="off"/>
    <plate x="18" y="16" by="creatures" image="none"><close x="18" y="16"/></plate>

    <!-- The first gate opens at once. The second takes eight seconds, which must be spent going round the chimney. -->
    <button x="25" y="18" side="west" image="bell_rope" sound="chime_mid"><open x="24" y="17"/></button>
    <door x="24" y="17" style="portcullis" opens="remote"/>
    <torch x="23" y="17" side="south"/>
    <torch x="24" y="19" side="north"/>
    <ornament x="22" y="19" side="north" image="window"/>
    <button x="24" y="14" side="south" image="bell_rope" sound="chime_high"><open x="24" y="13"/></button>
    <gate x="24" y="13" wants="1" once="true">
      <open x="24" y="11"/><close x="24" y="11" delay="480"/>
      <open x="24" y="15"/><close x="24" y="15" delay="480"/>
      <open x="24" y="12" delay="480"/>
    </gate>
    <gate x="24" y="12" wants="1" sound="chime_right"><open x="24" y="10"/></gate>
    <prop x="24" y="11" image="gears" corner="se" light="3" colour="#ff6040" light_when_on="true" sound="tick_tock"/>
    <message x="24" y="15" state="off">On the far side of the chimney, a slow winch begins to tick.</message>
    <door x="24" y="10" style="portcullis" opens="remote"/>
    <torch x="25" y="14" side="south"/>
    <torch x="21" y="13" side="east"/>
    <torch x="27" y="13" side="west"/>
    <torch x="24" y="12" side="north"/>
    <ornament x="22" y="10" side="south" image="window"/>
    <ornament x="26" y="10" side="south" image="window"/>
    <ornament x="21" y="15" side="east" image="banner"/>
    <ornament x="27" y="15" side="west" image="clock"/>
    <light x="24" y="9" colour="#c0d0ff" reach="3"/>
    <ornament x="24" y="7" side="south" image="window"/>

    <!-- The old boards give way as he steps onto them. The plate is a cell earlier, since a creature that is already
         walking on does not fall. A hidden haze then puts him in a sealed cell. -->
    <pit x="22" y="8" state="closed" to="3,2,22"/>
    <plate x="23" y="8" by="creatures" weight="500000" image="none">
      <open x="22" y="8" delay="30"/>
      <open x="21" y="8" delay="30"/>
      <close x="22" y="8" when="off" delay="120"/>
    </plate>
    <gate x="21" y="8" wants="1" sound="door_break"><close x="21" y="8" delay="40"/></gate>
    <message x="22" y="8" once="true">The old boards groan, but they bear you.</message>
    <teleporter x="2" y="22" to="3,26,3" carries="creatures" hidden="true"/>
    <light x="23" y="8" colour="#ffe0a0" reach="4"/>
    <ornament x="17" y="8" side="east" image="window"/>
    <light x="18" y="8" colour="#a0b8ff" reach="4"/>
    <prop x="18" y="7" image="statue_owl" solid="true"/>
    <prop x="20" y="7" image="crate" solid="true"/>
    <overlay x="19" y="8" image="leaves"/>
    <creature x="19" y="9" ref="GLOOM_BAT"/>
    <torch x="18" y="12" side="north"/>
    <overlay x="17" y="11" image="leaves"/>
    <ornament x="16" y="10" side="south" image="window"/>
    <light x="15" y="11" colour="#c0d0ff" reach="4"/>

    <!-- The bell chamber. The clapper holds input 1 of the gate, and the rope pulses input 2. -->
    <prop x="12" y="12" image="great_bell" solid="true" light="2" colour="#ffd080" light_when_on="true"/>
    <talk x="12" y="12">The great bell, green with age. Inside her hangs an empty hook.</talk>
    <talk x="12" y="12" item="CLAPPER" takes="true" once="true">You heave the clapper onto its hook. It swings a little, as if it could not wait.<open x="16" y="13" input="1"/></talk>
    <talk x="12" y="12">She has her tongue again.</talk>
    <talk x="12" y="12" item="CLAPPER_HOT">The casting is still soft with heat. It must be quenched first.</talk>
    <button x="13" y="14" side="north" image="bell_rope" sound="lever">
      <open x="16" y="13" input="2"/>
      <close x="16" y="13" input="2" delay="1"/>
    </button>
    <gate x="16" y="13" wants="01"><open x="12" y="13" delay="20"/></gate>
    <gate x="12" y="13" wants="1" sound="chime_wrong"><close x="12" y="13" delay="40"/></gate>
    <gate x="16" y="13" wants="11">
      <open x="12" y="12"/>
      <open x="12" y="11"/>
      <open x="12" y="11" delay="240"/>
      <open x="12" y="11" delay="480"/>
      <open x="13" y="13"/>
      <open level="0" x="12" y="2"/>
      <open level="0" x="12" y="0"/>
      <open level="0" x="11" y="9"/>
      <open level="0" x="13" y="11"/>
      <open level="0" x="11" y="3"/>
      <open level="0" x="13" y="3"/>
      <open x="12" y="14"/>
    </gate>
    <gate x="12" y="11" wants="1" sound="great_bell"><close x="12" y="11" delay="40"/></gate>
    <light x="12" y="12" colour="#ffd080" reach="5" state="off"/>
    <message x="13" y="13" state="off" once="true">The mountain shakes with her voice. Far below, in the porch, a bronze door answers.</message>
    <button x="11" y="14" side="north"><open x="12" y="14"/></button>
    <hole x="12" y="12"/>
    <light x="12" y="13" colour="#ffe8c0" reach="4" height="90"/>
    <light x="12" y="9" colour="#b0a0ff" reach="4"/>
    <ornament x="11" y="8" side="south" image="window"/>
    <ornament x="12" y="8" side="south" image="stained_glass"/>
    <ornament x="13" y="8" side="south" image="window"/>
    <ornament x="9" y="12" side="east" image="window"/>
    <ornament x="15" y="12" side="west" image="window"/>
    <overlay x="12" y="10" image="leaves"/>
    <prop x="10" y="10" image="candelabra" solid="true" light="3"/>
    <prop x="14" y="10" image="candelabra" solid="true" light="3"/>
  </level>
</dungeon>
