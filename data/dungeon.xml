<?xml version="1.0" encoding="utf-8"?>
<!--
  Nobody can get stuck here, because a change that keeps these rules keeps it so:
  - Every cell that the party or an item can get to has a way there and a way back for good.
  - Each key fits one lock, and what a lock or a riddle opens stays open.
  - What can close again is worked from where the party then stands, with no item that could be
    on the other side.

  And these keep it fair:
  - A secret has a cracked floor and a violet glow at the foot of its wall, and nothing else has both.
    No wall has a crack, a scratch or a ring, and a blind arch always has a twin.
  - Below the first level, a message tells what happened and never what to do. Clues are in
    inscriptions, scrolls and talk.
  - A flame in an iron basket is fixed, and one in a sconce can be taken.
-->
<dungeon version="1" name="The Moonstone" active_items="true">
  <start level="0" x="4" y="7" facing="north"/>

  <level name="The Gatehouse" light="36" ambient="#8494f0">
    <grid>
      <row>####.############</row>
      <row>####.############</row>
      <row>####.###...######</row>
      <row>###...##...######</row>
      <row>###...###.#######</row>
      <row>####.###...##...#</row>
      <row>###.............#</row>
      <row>###...##...##...#</row>
      <row>###...#########.#</row>
      <row>####.##########.#</row>
      <row>####.######.....#</row>
      <row>####.######.##.##</row>
      <row>####.##.....#####</row>
      <row>####.....#..#####</row>
      <row>####.##.....#####</row>
      <row>#################</row>
    </grid>

    <!-- The hall: the goal, and how to move. -->
    <message x="4" y="7" once="true" while="closed 7,6">The gate has dropped, and you are shut in. Step up to it with {forward}. {help} lists the keys.</message>
    <message x="4" y="6" once="true" while="lacking ITEM167">Only the Moonstone, deep below, can raise it. Turn with {turn-left} and {turn-right} to look around.</message>
    <door x="4" y="5" state="closed" style="portcullis" opens="remote"/>
    <torch x="3" y="5" side="south"/>
    <torch x="5" y="5" side="south"/>
    <holder x="2" y="6" side="east" item="ITEM167" image="socket_moon">
      <open x="4" y="5"/>
      <close x="4" y="7"/>
      <open x="3" y="6"/>
      <open x="3" y="7" delay="10"/>
      <open x="5" y="7" delay="25"/>
    </holder>
    <message x="3" y="6" state="off" once="true">Pale light runs along the wall, and the gate grinds upward.</message>
    <inscription x="2" y="7" side="east">BRING THE MOON HOME AND GO FREE</inscription>
    <ornament x="2" y="8" side="east" image="banner"/>
    <ornament x="6" y="7" side="west" image="banner"/>
    <ornament x="6" y="8" side="west" image="fountain"/>
    <ornament x="3" y="9" side="north" image="pilaster"/>
    <ornament x="5" y="9" side="north" image="pilaster"/>
    <overlay x="4" y="6" image="rug"/>
    <overlay x="5" y="8" image="puddle"/>
    <stack x="4" y="7" corner="nw"><item ref="ITEM011"/></stack>
    <stack x="4" y="7" corner="ne"><item ref="ITEM157"/></stack>
    <stack x="4" y="6" corner="se"><item ref="ITEM077"/></stack>
    <stack x="4" y="6" corner="nw"><item ref="ITEM120"/></stack>
    <stack x="3" y="6" corner="ne"><item ref="ITEM073"/></stack>
    <stack x="5" y="6" corner="nw"><item ref="ITEM133"/></stack>
    <light x="2" y="6" side="east" reach="2" colour="#6890ff" height="50"/>
    <light x="3" y="7" reach="5" colour="#b0c8ff" height="80" state="off"/>
    <light x="5" y="7" reach="5" colour="#b0c8ff" height="80" state="off"/>
    <light x="6" y="8" side="west" reach="3" colour="#70c8ff" height="35" flicker="true"/>
    <prop x="3" y="8" image="candelabra" corner="sw" light="3"/>

    <!-- Beyond the gate: the ending. -->
    <stack x="4" y="4" corner="sw"><item ref="ITEM127"><item ref="ITEM159"/><item ref="ITEM160"/><item ref="ITEM129"/></item></stack>
    <stack x="4" y="4" corner="se"><item ref="ITEM035"/></stack>
    <torch x="3" y="2" side="south" image="torch_cold" colour="#70b0ff" sound="flame"/>
    <torch x="5" y="2" side="south" image="torch_cold" colour="#70b0ff" sound="flame"/>
    <overlay x="4" y="3" image="moss"/>
    <door x="4" y="2" state="closed"/>
    <ending x="4" y="1" picture="stars">The Moonstone is home, and you walk out under the stars. Somewhere below, a crown still waits for three gems.</ending>
    <ending x="4" y="1" item="ITEM071" picture="stars">The Moonstone is home, and you walk out under the stars with the last Warden's crown. The dungeon has no secret left.</ending>
    <stairs x="4" y="0" direction="up" facing="south" to="0,4,1"/>
    <light x="4" y="0" reach="6" colour="#5888ff" height="90"/>
    <light x="4" y="1" reach="4" colour="#5888ff" height="60"/>
    <ornament x="3" y="1" side="east" image="window"/>
    <ornament x="5" y="1" side="west" image="window"/>
    <ornament x="2" y="4" side="east" image="window"/>
    <light x="2" y="4" side="east" reach="3" colour="#6890ff" height="65"/>
    <ornament x="6" y="4" side="west" image="window"/>
    <light x="6" y="4" side="west" reach="3" colour="#6890ff" height="65"/>
    <ornament x="2" y="3" side="east" image="pilaster"/>
    <ornament x="6" y="3" side="west" image="pilaster"/>
    <prop x="3" y="3" image="statue" solid="true"/>
    <prop x="5" y="3" image="statue" solid="true"/>
    <hole x="4" y="4"/>
    <creature x="4" y="4" ref="GLOOM_BAT" corner="ne" behaviour="still"/>
    <light x="4" y="4" reach="6" colour="#5888ff" height="80"/>
    <light x="4" y="5" reach="2" colour="#2050ff" height="10"/>

    <!-- The guardroom: doors, taking, reading and a lock. -->
    <message x="6" y="6" once="true" while="closed 7,6">Face a door and press {use}, or click it.</message>
    <door x="7" y="6" state="closed"/>
    <message x="8" y="6" once="true">Take what lies at your feet or just ahead with {take}, or click it.</message>
    <stack x="9" y="6" corner="nw"><item ref="ITEM105"><text>The Warden has carried the Moonstone down to his vault, and we are locked in. I have dropped the iron key again. Watch the floor: everything ends up there.</text></item></stack>
    <stack x="10" y="7" corner="nw"><item ref="ITEM137"/></stack>
    <stack x="8" y="7" corner="se"><item ref="ITEM051"/></stack>
    <overlay x="9" y="7" image="fire_pit"/>
    <stack x="9" y="7" corner="sw"><item ref="ITEM163"/></stack>
    <alcove x="9" y="8" side="north"><item ref="ITEM159"/><item ref="ITEM160"/></alcove>
    <prop x="8" y="5" image="barrels" solid="true"/>
    <prop x="8" y="7" image="stool" corner="nw"/>
    <torch x="11" y="7" side="west"/>
    <message x="10" y="5" while="carrying ITEM137">Hold the key, face the keyhole and press {use}. Keys 1 to 8 swap your hand with a slot.</message>
    <lock x="11" y="5" side="west" key="iron"><open x="11" y="6"/></lock>
    <door x="11" y="6" state="closed" style="iron" opens="remote"/>
    <light x="9" y="7" reach="4" colour="#ff8838" height="15" flicker="true"/>
    <light x="6" y="6" reach="2" colour="#ffb060" height="70"/>
    <light x="10" y="6" reach="3" colour="#ffb060" height="70"/>
    <torch x="7" y="7" side="east"/>
    <ornament x="10" y="4" side="south" image="window"/>
    <light x="10" y="4" side="south" reach="3" colour="#6890ff" height="65"/>
    <ornament x="10" y="8" side="north" image="pilaster"/>
    <ornament x="8" y="8" side="north" image="pilaster"/>
    <prop x="8" y="7" image="table" corner="sw"/>
    <creature x="10" y="5" ref="SHY_RAT" corner="ne" route="9,5 9,6 10,7"/>

    <!-- A secret: a coin lies at the foot of a wall that is not there. -->
    <stack x="9" y="5" corner="ne"><item ref="ITEM136"/></stack>
    <overlay x="9" y="5" image="crack"/>
    <false_wall x="9" y="4" kind="illusion"/>
    <message x="9" y="3" once="true">The wall was only a seeming. Not all are what they look.</message>
    <alcove x="9" y="1" side="south" image="alcove_arched"><item ref="ITEM155"/></alcove>
    <ornament x="8" y="1" side="south" image="cobweb"/>
    <inscription x="11" y="2" side="west">ONE GEM OF THREE</inscription>
    <prop x="10" y="3" image="urn" solid="true"/>
    <stack x="8" y="2" corner="se"><item ref="ITEM136"/><item ref="ITEM136"/><item ref="ITEM135"/></stack>
    <secret x="9" y="3"/>
    <light x="9" y="4" side="south" reach="2" colour="#a050ff" height="0"/>
    <light x="9" y="1" side="south" reach="3" colour="#ffb070" height="45"/>
    <light x="8" y="2" reach="3" colour="#6890ff" height="80"/>
    <ornament x="10" y="1" side="south" image="cobweb"/>
    <ornament x="7" y="2" side="east" image="collapse"/>
    <prop x="8" y="3" image="crate" solid="true"/>
    <prop x="10" y="2" image="barrel" corner="ne"/>

    <!-- Dropping. The plate is out of line with its gate, so the last weight cannot be thrown through. -->
    <torch x="16" y="6" side="west"/>
    <message x="14" y="6" once="true">A gate rises while the plate is weighed down. Hold something and leave it here with {drop}.</message>
    <plate x="14" y="6"><hold x="15" y="8"/></plate>
    <door x="15" y="8" state="closed" style="portcullis" opens="remote"/>
    <inscription x="14" y="8" side="north">LEAVE SOMETHING BEHIND</inscription>
    <ornament x="14" y="4" side="south" image="collapse"/>
    <prop x="13" y="5" image="crate" solid="true"/>
    <prop x="13" y="7" image="barrel" solid="true"/>
    <overlay x="14" y="5" image="rubble"/>
    <stack x="14" y="5" corner="se"><item ref="ITEM031"/></stack>
    <stack x="15" y="5" corner="sw"><item ref="ITEM031"/></stack>
    <message x="12" y="6" once="true">{left} and {right} step sideways, which is quicker than turning.</message>
    <hole x="14" y="5"/>
    <light x="14" y="5" reach="5" colour="#6890ff" height="90"/>
    <torch x="13" y="4" side="south"/>
    <light x="14" y="6" reach="3" colour="#ffb060" height="80"/>
    <prop x="14" y="5" image="rubble" corner="nw"/>
    <prop x="15" y="5" image="pillar_broken" corner="ne"/>
    <ornament x="16" y="5" side="west" image="pilaster"/>
    <ornament x="16" y="7" side="west" image="pilaster"/>
    <ornament x="13" y="8" side="north" image="window"/>
    <light x="13" y="8" side="north" reach="3" colour="#6890ff" height="65"/>
    <ornament x="16" y="9" side="west" image="window"/>
    <light x="16" y="9" side="west" reach="3" colour="#6890ff" height="65"/>

    <!-- Throwing. The pit drops into the oubliette, whose stairs lead back. -->
    <torch x="15" y="11" side="north"/>
    <stack x="15" y="10" corner="nw"><item ref="ITEM031"/></stack>
    <stack x="13" y="10" corner="se"><item ref="ITEM009"/></stack>
    <stairs x="14" y="11" direction="down" facing="north"/>
    <message x="13" y="10" while="open 12,10">There is a plate beyond the pit. Hold something and throw it with {throw}.</message>
    <pit x="12" y="10"/>
    <plate x="11" y="10" image="plate_round"><close x="12" y="10"/></plate>
    <ornament x="10" y="10" side="east" image="skull"/>
    <ornament x="12" y="9" side="south" image="manacles"/>
    <light x="12" y="10" reach="3" colour="#60e0b0" height="0"/>
    <torch x="11" y="9" side="south"/>
    <ornament x="14" y="9" side="south" image="window"/>
    <light x="14" y="9" side="south" reach="3" colour="#6890ff" height="65"/>

    <!-- The armoury: the map, and a chest with the key. -->
    <message x="11" y="11" once="true">{map} shows a map of all that you have seen.</message>
    <torch x="9" y="13" side="east"/>
    <torch x="9" y="13" side="west"/>
    <ornament x="9" y="13" side="north" image="banner"/>
    <ornament x="9" y="13" side="south" image="banner"/>
    <alcove x="11" y="15" side="north"><item ref="ITEM085"/></alcove>
    <ornament x="12" y="13" side="west" image="mirror"/>
    <ornament x="8" y="11" side="south" image="arch"/>
    <prop x="8" y="12" image="statue" solid="true"/>
    <stack x="11" y="13" corner="ne"><item ref="ITEM019"/></stack>
    <stack x="11" y="14" corner="nw"><item ref="ITEM078"/></stack>
    <stack x="10" y="12" corner="nw"><item ref="ITEM026"/><item ref="ITEM028"/><item ref="ITEM028"/></stack>
    <stack x="8" y="14" corner="se"><item ref="ITEM023"/></stack>
    <overlay x="9" y="14" image="rug"/>
    <stack x="9" y="14" corner="se"><item ref="ITEM127"><item ref="ITEM145"/><item ref="ITEM173"/><item ref="ITEM128"/></item></stack>
    <lock x="6" y="14" side="east" key="gold" image="keyhole_gold"><open x="6" y="13"/></lock>
    <door x="6" y="13" state="closed" opens="remote"/>
    <ornament x="10" y="11" side="south" image="arch"/>
    <ornament x="9" y="11" side="south" image="window"/>
    <light x="9" y="11" side="south" reach="3" colour="#6890ff" height="65"/>
    <ornament x="7" y="11" side="south" image="pilaster"/>
    <ornament x="8" y="15" side="north" image="arch"/>
    <ornament x="10" y="15" side="north" image="arch"/>
    <ornament x="9" y="15" side="north" image="window"/>
    <light x="9" y="15" side="north" reach="3" colour="#6890ff" height="65"/>
    <ornament x="7" y="15" side="north" image="pilaster"/>
    <ornament x="12" y="12" side="west" image="pilaster"/>
    <ornament x="12" y="14" side="west" image="pilaster"/>
    <prop x="7" y="12" image="barrels" solid="true"/>
    <prop x="7" y="14" image="candelabra" corner="sw" light="3"/>
    <torch x="6" y="12" side="east"/>
    <light x="11" y="12" reach="3" colour="#ffb060" height="80"/>
    <light x="11" y="15" side="north" reach="3" colour="#ffb060" height="60"/>
    <creature x="10" y="12" ref="SHY_RAT" corner="nw" route="9,12 10,12 10,14 10,13"/>

    <!-- The stairs, and a short way back to the hall. -->
    <message x="4" y="13" once="true">The game saves itself on stairs. {quick-save} saves it at any time.</message>
    <torch x="3" y="13" side="east"/>
    <stairs x="4" y="14" direction="down" facing="north"/>
    <button x="3" y="10" side="east"><open x="4" y="9"/></button>
    <false_wall x="4" y="9" kind="sliding"/>
    <overlay x="4" y="11" image="grate"/>
    <light x="4" y="11" reach="3" colour="#60e0b0" height="0"/>
    <ornament x="5" y="11" side="west" image="drain" sound="water"/>
    <ornament x="5" y="10" side="west" image="window"/>
    <light x="5" y="10" side="west" reach="3" colour="#6890ff" height="65"/>
    <ornament x="3" y="12" side="east" image="arch"/>
    <ornament x="5" y="12" side="west" image="arch"/>
    <light x="4" y="14" reach="2" colour="#60e0b0" height="10"/>
  </level>

  <level name="The Cistern" walls="cistern" light="46" ambient="#7c9cf8">
    <grid>
      <row>########.############</row>
      <row>########.#####......#</row>
      <row>#.~.####.#####.####.#</row>
      <row>#.~.####.#####.##...#</row>
      <row>##.###~~~~~....##.~.#</row>
      <row>##.###~#~#~######...#</row>
      <row>#.~...~~~~~##########</row>
      <row>#~~~##~#~#~##########</row>
      <row>#.~.##~~~~~......####</row>
      <row>########~#######.####</row>
      <row>########.......#~####</row>
      <row>###......#####.#~.~.#</row>
      <row>###...##########~~~.#</row>
      <row>####.###########..~.#</row>
      <row>####.################</row>
      <row>#####################</row>
    </grid>

    <stairs x="4" y="14" direction="up" facing="north"/>
    <message x="4" y="13" once="true">The Cistern. Water drips somewhere ahead.</message>
    <inscription x="4" y="10" side="south">THREE SLUICES RAISE THREE GATES</inscription>
    <torch x="3" y="10" side="south"/>
    <torch x="5" y="10" side="south"/>
    <ornament x="2" y="12" side="east" image="moss"/>
    <overlay x="4" y="12" image="puddle"/>
    <overlay x="3" y="11" image="moss"/>
    <overlay x="7" y="11" image="grate_round"/>
    <ornament x="9" y="11" side="west" image="drain"/>
    <stack x="4" y="11" corner="se"><item ref="ITEM129"/></stack>
    <ornament x="3" y="13" side="north" image="arch"/>
    <ornament x="5" y="13" side="north" image="arch"/>
    <prop x="3" y="12" image="mushrooms" corner="sw" light="3" colour="#50f0e0"/>
    <ornament x="6" y="12" side="north" image="grate" sound="water"/>
    <light x="6" y="12" side="north" reach="3" colour="#50e0d8" height="60"/>
    <light x="7" y="11" reach="2" colour="#50e0d8" height="0"/>
    <prop x="8" y="11" image="mushrooms" corner="se" light="2" colour="#50f0e0"/>
    <torch x="7" y="10" side="south"/>
    <light x="4" y="13" reach="2" colour="#ffb060" height="80"/>

    <!-- A hermit, who tells of the gems and trades a hint for bread. -->
    <creature x="5" y="12" ref="OLD_HERMIT" facing="west"/>
    <talk x="5" y="12">Another one after the Moonstone? It lies two floors down, and the Warden stands over it. No blade bites him, but he is slow.

      I know more than that, but I talk better when I have had bread.</talk>
    <talk x="5" y="12" item="ITEM159" takes="true">Ah. Bless you.

      Three gems are hidden here, one to a floor. Take this glass, and look closely at bare walls.<item ref="ITEM178"/></talk>
    <talk x="5" y="12">Three gems, one to a floor. Where the floor is cracked, do not trust the wall.</talk>
    <prop x="5" y="11" image="cauldron" corner="ne" light="2" colour="#a0ff70"/>

    <!-- The oubliette, under the Gatehouse's pit. -->
    <stairs x="14" y="11" direction="up" facing="north"/>
    <message x="13" y="10" once="true">An oubliette. Someone has counted the days here.</message>
    <ornament x="13" y="9" side="south" image="manacles"/>
    <ornament x="15" y="10" side="west" image="collapse"/>
    <stack x="12" y="10" corner="nw"><item ref="ITEM133"/></stack>
    <stack x="13" y="10" corner="ne"><item ref="ITEM105"><text>Day 40. The guards hide their pay behind the north wall of their room. They walk straight through it.</text></item></stack>
    <door x="11" y="10" state="closed" style="portcullis" opens="remote"/>
    <lever x="10" y="9" side="south"><toggle x="11" y="10"/></lever>
    <light x="12" y="10" reach="3" colour="#ffc080" height="95"/>
    <prop x="14" y="10" image="mushrooms" corner="ne" light="2" colour="#50f0e0"/>
    <torch x="10" y="11" side="north"/>
    <creature x="13" y="10" ref="SHY_RAT" corner="se" route="14,10 12,10"/>

    <!-- The flooded hall. Each wing has a lever that holds one of the three gates. -->
    <torch x="7" y="7" side="south"/>
    <torch x="9" y="7" side="south"/>
    <torch x="7" y="3" side="south" image="torch_cold" colour="#70b0ff" sound="flame"/>
    <torch x="9" y="3" side="south" image="torch_cold" colour="#70b0ff" sound="flame"/>
    <ornament x="7" y="7" side="east" image="moss"/>
    <ornament x="9" y="5" side="west" image="slime"/>
    <ornament x="7" y="5" side="south" image="pilaster"/>
    <ornament x="9" y="5" side="south" image="pilaster"/>
    <ornament x="6" y="9" side="north" image="grate"/>
    <ornament x="11" y="6" side="west" image="fountain"/>
    <stack x="10" y="6" corner="ne"><item ref="ITEM134"/></stack>
    <stack x="8" y="7" corner="sw"><item ref="ITEM126"/></stack>
    <stack x="6" y="4" corner="nw"><item ref="ITEM180"/></stack>
    <creature x="8" y="5" ref="GLOOM_BAT"/>
    <creature x="10" y="5" ref="GLOOM_BAT" facing="west"/>
    <door x="8" y="3" state="closed" style="portcullis" opens="remote"/>
    <door x="8" y="2" state="closed" style="portcullis" opens="remote"/>
    <door x="8" y="1" state="closed" style="portcullis" opens="remote"/>
    <stairs x="8" y="0" direction="down" facing="south"/>
    <ornament x="7" y="5" side="east" image="pilaster"/>
    <ornament x="9" y="7" side="west" image="pilaster"/>
    <ornament x="7" y="7" side="north" image="pilaster"/>
    <ornament x="9" y="7" side="north" image="pilaster"/>
    <ornament x="5" y="5" side="east" image="arch"/>
    <ornament x="5" y="7" side="east" image="arch"/>
    <ornament x="11" y="5" side="west" image="arch"/>
    <ornament x="11" y="7" side="west" image="arch"/>
    <ornament x="5" y="8" side="east" image="collapse"/>
    <ornament x="5" y="4" side="east" image="drain" sound="fountain"/>
    <ornament x="10" y="9" side="north" image="grate"/>
    <hole x="8" y="6"/>
    <light x="8" y="6" reach="5" colour="#90c0ff" height="95"/>
    <light x="11" y="6" side="west" reach="4" colour="#70d8ff" height="40" flicker="true"/>
    <prop x="6" y="8" image="pillar_broken" solid="true"/>
    <prop x="6" y="7" image="mushrooms" corner="nw" light="3" colour="#50f0e0"/>
    <prop x="6" y="4" image="mushrooms" corner="ne" light="2" colour="#50f0e0"/>
    <light x="8" y="1" reach="3" colour="#a070ff" height="50"/>
    <prop x="8" y="9" image="mushrooms" corner="nw" light="2" colour="#50f0e0"/>
    <light x="5" y="6" reach="3" colour="#50e0d8" height="70"/>
    <light x="8" y="4" reach="4" colour="#70b0ff" height="80"/>

    <!-- West: a coin buys the key, and a second coin a gem. -->
    <door x="5" y="6" state="closed" opens="button"/>
    <inscription x="0" y="6" side="east">PAY WITH A WISH FROM THE FOUNTAIN</inscription>
    <dispenser x="0" y="7" side="east" item="ITEM134"><item ref="ITEM154"/><item ref="ITEM149"/></dispenser>
    <inscription x="0" y="8" side="east">A SECOND WISH BUYS A GEM</inscription>
    <torch x="2" y="9" side="north"/>
    <overlay x="3" y="8" image="moss"/>
    <lock x="1" y="5" side="south" key="emerald" image="keyhole_emerald"><open x="2" y="5"/></lock>
    <door x="2" y="5" state="closed" style="iron" opens="remote"/>
    <lever x="2" y="1" side="south"><hold x="8" y="3"/><hold x="2" y="2"/></lever>
    <message x="2" y="2" state="off">The west sluice is open. A gate stands raised in the hall.</message>
    <ornament x="1" y="1" side="south" image="drain"/>
    <ornament x="3" y="1" side="south" image="drain"/>
    <stack x="3" y="2" corner="sw"><item ref="ITEM116"/></stack>
    <prop x="1" y="3" image="mushrooms" light="3" colour="#50f0e0"/>
    <light x="0" y="7" side="east" reach="4" colour="#ffd070" height="50"/>
    <light x="2" y="6" reach="3" colour="#ffb060" height="80"/>
    <light x="1" y="5" side="south" reach="2" colour="#90f080" height="50"/>
    <ornament x="3" y="9" side="north" image="arch"/>
    <ornament x="1" y="9" side="north" image="arch"/>
    <prop x="3" y="8" image="statue_owl" solid="true"/>
    <ornament x="4" y="7" side="west" image="moss"/>
    <torch x="4" y="5" side="south"/>
    <light x="2" y="2" reach="4" colour="#90f080" height="20" flicker="true"/>
    <torch x="0" y="3" side="east"/>
    <ornament x="4" y="2" side="west" image="slime"/>
    <ornament x="4" y="3" side="west" image="slime"/>
    <ornament x="0" y="2" side="east" image="collapse"/>
    <creature x="3" y="3" ref="CISTERN_SLIME" facing="west" behaviour="still"/>

    <!-- North-east: a door that shuts after five seconds, and a button inside to get out. -->
    <button x="13" y="3" side="south"><open x="17" y="1"/><close x="17" y="1" delay="300"/><open x="13" y="4"/><close x="13" y="4" delay="1"/></button>
    <message x="13" y="4" state="off">Somewhere near, iron grinds on stone.</message>
    <inscription x="15" y="4" side="west">PRESS AND MAKE HASTE</inscription>
    <torch x="14" y="0" side="south"/>
    <overlay x="14" y="2" image="puddle"/>
    <door x="17" y="1" state="closed" style="iron" opens="remote"/>
    <button x="18" y="0" side="south"><open x="17" y="1"/></button>
    <ornament x="20" y="1" side="west" image="grate"/>
    <lever x="18" y="6" side="north"><hold x="8" y="2"/><hold x="18" y="5"/></lever>
    <message x="18" y="5" state="off">The north sluice is open. A gate stands raised in the hall.</message>
    <torch x="19" y="6" side="north"/>
    <ornament x="16" y="4" side="east" image="grate"/>
    <stack x="17" y="3" corner="se"><item ref="ITEM103"/></stack>
    <light x="20" y="1" side="west" reach="4" colour="#50e0d8" height="60"/>
    <torch x="12" y="5" side="north"/>
    <light x="14" y="4" reach="3" colour="#ffd070" height="70"/>
    <prop x="14" y="3" image="mushrooms" corner="nw" light="2" colour="#50f0e0"/>
    <torch x="16" y="0" side="south" image="torch_cold" colour="#70b0ff" sound="flame"/>
    <prop x="17" y="5" image="crystals" solid="true" light="4" colour="#b080ff" sound="haze"/>
    <prop x="17" y="4" image="crystals" corner="nw" light="2" colour="#b080ff"/>
    <ornament x="18" y="2" side="south" image="collapse"/>
    <ornament x="17" y="2" side="south" image="moss"/>
    <ornament x="20" y="3" side="west" image="arch"/>
    <ornament x="20" y="4" side="west" image="arch"/>
    <creature x="18" y="3" ref="GLOOM_BAT" route="18,5 19,3"/>

    <!-- South-east: a teleporter bars the way, and runes on the floor mark its switch. -->
    <teleporter x="15" y="8" to="1,11,8" facing="west"/>
    <inscription x="14" y="9" side="north">ONE SMALL STONE CAN HUSH THE HAZE</inscription>
    <overlay x="12" y="8" image="crack"/>
    <overlay x="12" y="8" image="runes"/>
    <button x="12" y="7" side="south" image="button_small" secret="true"><close x="15" y="8"/><open x="12" y="8"/></button>
    <message x="12" y="8" state="off" once="true">The humming stops.</message>
    <torch x="17" y="8" side="west"/>
    <ornament x="16" y="14" side="north" image="slime"/>
    <lever x="20" y="12" side="west"><hold x="8" y="1"/><hold x="19" y="12"/></lever>
    <message x="19" y="12" state="off">The south sluice is open. A gate stands raised in the hall.</message>
    <torch x="20" y="11" side="west"/>
    <ornament x="18" y="10" side="south" image="drain"/>
    <overlay x="17" y="13" image="moss"/>
    <stack x="17" y="13" corner="se"><item ref="ITEM134"/></stack>
    <stack x="17" y="11" corner="ne"><item ref="ITEM161"/></stack>
    <prop x="19" y="13" image="mushrooms" light="3" colour="#50f0e0"/>
    <prop x="18" y="13" image="rubble"/>
    <secret x="16" y="8"/>
    <light x="12" y="7" side="south" reach="2" colour="#a050ff" height="0"/>
    <light x="14" y="9" side="north" reach="3" colour="#c090ff" height="70"/>
    <prop x="16" y="10" image="mushrooms" corner="se" light="2" colour="#50f0e0"/>
    <ornament x="15" y="11" side="east" image="arch"/>
    <ornament x="15" y="12" side="east" image="arch"/>
    <ornament x="15" y="13" side="east" image="arch"/>
    <ornament x="18" y="14" side="north" image="collapse"/>
    <hole x="17" y="12"/>
    <light x="17" y="12" reach="4" colour="#b0e8ff" height="95"/>
    <prop x="16" y="13" image="mushrooms" corner="sw" light="3" colour="#50f0e0"/>
    <creature x="18" y="11" ref="MOSS_TOAD" facing="west"/>
  </level>

  <level name="The Crypt" walls="crypt" light="7" ambient="#7878e0">
    <grid>
      <row>########.############</row>
      <row>#######...###########</row>
      <row>#######...###########</row>
      <row>#.#.#.##.###.....####</row>
      <row>#.....##.###.....#..#</row>
      <row>#.###...............#</row>
      <row>#.#.####.###.....#..#</row>
      <row>#.#.##.....#.....####</row>
      <row>#...##.#.#.##########</row>
      <row>##.###.....##########</row>
      <row>#...####.############</row>
      <row>#......#.####.#######</row>
      <row>########......#######</row>
      <row>#####################</row>
    </grid>

    <stairs x="8" y="0" direction="up" facing="south"/>
    <message x="8" y="1" once="true">The Crypt. Beyond these few flames it is very dark.</message>
    <holder x="7" y="3" side="north"><item ref="ITEM003"/></holder>
    <inscription x="9" y="3" side="north">THE DEAD KEEP THEIR OWN LIGHTS</inscription>
    <ornament x="6" y="1" side="east" image="cobweb"/>
    <ornament x="10" y="2" side="west" image="skull"/>
    <prop x="9" y="1" image="sarcophagus" solid="true" use="switch"/>
    <stack x="8" y="2" corner="sw"><item ref="ITEM132"/></stack>
    <stack x="8" y="2" corner="se"><item ref="ITEM181"/></stack>
    <message x="8" y="3" once="true" while="carrying ITEM003">A light shines from a slot as well as from your hand.</message>
    <ornament x="6" y="2" side="east" image="pilaster"/>
    <ornament x="10" y="1" side="west" image="pilaster"/>
    <prop x="7" y="1" image="urn" corner="nw"/>
    <prop x="9" y="2" image="candelabra" corner="ne" light="3"/>
    <light x="8" y="0" reach="2" colour="#50e0d8" height="80"/>
    <ornament x="7" y="4" side="east" image="arch"/>
    <ornament x="9" y="4" side="west" image="arch"/>
    <light x="8" y="5" reach="2" colour="#a070ff" height="90"/>

    <!-- West: the key lies under the bones in a niche. -->
    <inscription x="4" y="5" side="east">THE SEXTON SLEEPS ON HIS KEY</inscription>
    <overlay x="6" y="5" image="rubble"/>
    <alcove x="5" y="2" side="south" image="alcove_arched"><item ref="ITEM180"/></alcove>
    <alcove x="3" y="2" side="south" image="alcove_arched"><item ref="ITEM166"/></alcove>
    <alcove x="1" y="2" side="south" image="alcove_arched"><item ref="ITEM132"/></alcove>
    <ornament x="0" y="4" side="east" image="skull"/>
    <ornament x="0" y="6" side="east" image="cobweb"/>
    <ornament x="3" y="5" side="south" image="skull"/>
    <stack x="2" y="4" corner="se"><item ref="ITEM180"/></stack>
    <stack x="3" y="6" corner="nw"><item ref="ITEM144"/><item ref="ITEM133"/></stack>
    <stack x="3" y="6" corner="se"><item ref="ITEM052"/></stack>
    <lock x="1" y="9" side="north" key="skeleton" image="keyhole_skull"><open x="2" y="9"/></lock>
    <door x="2" y="9" state="closed" style="iron" opens="remote"/>
    <holder x="2" y="12" side="north"><item ref="ITEM003"/></holder>
    <alcove x="0" y="10" side="east" image="altar"><item ref="ITEM105"><text>Three gems buy the Warden's crown. One is the guards', one is the fountain's, and one is mine. I have dropped silver on the way to it.</text></item></alcove>
    <overlay x="2" y="10" image="rug"/>
    <prop x="1" y="11" image="candelabra" solid="true" light="3"/>
    <creature x="3" y="10" ref="LANTERN_WISP"/>
    <ornament x="6" y="6" side="north" image="collapse"/>
    <prop x="6" y="5" image="rubble" corner="se"/>
    <ornament x="2" y="3" side="south" image="pilaster"/>
    <ornament x="4" y="3" side="south" image="pilaster"/>
    <ornament x="2" y="5" side="north" image="arch"/>
    <ornament x="4" y="5" side="north" image="arch"/>
    <prop x="1" y="8" image="mushrooms" corner="sw" light="2" colour="#50f0e0"/>
    <prop x="3" y="6" image="candelabra" corner="ne" light="2"/>
    <light x="3" y="2" side="south" reach="2" colour="#80a8ff" height="45"/>
    <light x="0" y="10" side="east" reach="2" colour="#ffc070" height="45" flicker="true"/>
    <prop x="1" y="4" image="urn" corner="sw"/>
    <creature x="1" y="5" ref="GRAVE_BEETLE" corner="nw" route="1,7 1,4 4,4"/>

    <!-- A secret: silver leads into the wall. -->
    <stack x="2" y="11" corner="ne"><item ref="ITEM135"/></stack>
    <stack x="3" y="11" corner="nw"><item ref="ITEM135"/></stack>
    <stack x="3" y="11" corner="se"><item ref="ITEM135"/></stack>
    <false_wall x="4" y="11" kind="illusion"/>
    <alcove x="7" y="11" side="west" image="alcove_arched"><item ref="ITEM156"/></alcove>
    <stack x="5" y="11" corner="se"><item ref="ITEM131"/></stack>
    <overlay x="3" y="11" image="crack"/>
    <light x="4" y="11" side="west" reach="2" colour="#a050ff" height="0"/>
    <secret x="5" y="11"/>
    <light x="7" y="11" side="west" reach="3" colour="#60ff90" height="45"/>

    <!-- East: bones mark the way between hidden pits, which drop into the undercroft. -->
    <torch x="11" y="4" side="south"/>
    <inscription x="11" y="6" side="north">TREAD ONLY WHERE THE DEAD LIE</inscription>
    <pit x="13" y="3"/>
    <pit x="14" y="3" hidden="true"/>
    <pit x="15" y="3" hidden="true"/>
    <pit x="13" y="4" hidden="true"/>
    <pit x="13" y="5" hidden="true"/>
    <pit x="15" y="5" hidden="true"/>
    <pit x="15" y="6"/>
    <pit x="13" y="7" hidden="true"/>
    <pit x="14" y="7" hidden="true"/>
    <pit x="15" y="7" hidden="true"/>
    <stack x="12" y="5" corner="se"><item ref="ITEM180"/></stack>
    <stack x="12" y="6" corner="ne"><item ref="ITEM180"/></stack>
    <stack x="13" y="6" corner="nw"><item ref="ITEM133"/></stack>
    <stack x="14" y="6" corner="nw"><item ref="ITEM180"/></stack>
    <stack x="14" y="5" corner="se"><item ref="ITEM133"/></stack>
    <stack x="14" y="4" corner="se"><item ref="ITEM180"/></stack>
    <stack x="15" y="4" corner="sw"><item ref="ITEM133"/></stack>
    <stack x="16" y="4" corner="sw"><item ref="ITEM180"/></stack>
    <torch x="17" y="4" side="west" image="torch_cold" colour="#70b0ff" sound="flame"/>
    <ornament x="17" y="6" side="west" image="skull"/>
    <holder x="20" y="5" side="west"><item ref="ITEM003"/><open x="18" y="4" when="off" delay="30"/></holder>
    <alcove x="19" y="3" side="south" image="alcove_arched"><item ref="ITEM095"/></alcove>
    <ornament x="19" y="7" side="north" image="manacles"/>
    <stack x="18" y="6" corner="ne"><item ref="ITEM017"/></stack>
    <ornament x="13" y="2" side="south" image="arch"/>
    <ornament x="14" y="2" side="south" image="pilaster"/>
    <ornament x="15" y="2" side="south" image="arch"/>
    <ornament x="13" y="8" side="north" image="arch"/>
    <ornament x="14" y="8" side="north" image="pilaster"/>
    <ornament x="15" y="8" side="north" image="arch"/>
    <prop x="12" y="3" image="sarcophagus" solid="true"/>
    <prop x="16" y="7" image="statue" solid="true"/>
    <prop x="12" y="7" image="pillar_broken" solid="true"/>
    <prop x="16" y="3" image="statue" solid="true"/>
    <light x="15" y="6" reach="3" colour="#ff5030" height="0"/>
    <light x="13" y="3" reach="3" colour="#ff5030" height="0"/>

    <!-- A shade walks the safe way. The sentry wakes when the torch is taken, and does not know that way. -->
    <creature x="16" y="4" ref="CRYPT_SHADE" facing="west" route="14,4 14,6 12,6 14,6 14,4"/>
    <creature x="18" y="4" ref="BONE_SENTRY" facing="south" state="asleep" behaviour="chase" route="14,5"/>

    <!-- The chapel: the counter is the number of dark sconces. -->
    <message x="8" y="6" once="true">A chapel. It smells of cold wax.</message>
    <holder x="7" y="8" side="north" item="ITEM003"><item ref="ITEM003"/><close x="8" y="13"/><open x="8" y="13" when="off"/></holder>
    <holder x="9" y="8" side="north" item="ITEM003"><close x="8" y="13"/><open x="8" y="13" when="off"/></holder>
    <holder x="7" y="10" side="north" item="ITEM003"><close x="8" y="13"/><open x="8" y="13" when="off"/></holder>
    <holder x="9" y="10" side="north" item="ITEM003"><close x="8" y="13"/><open x="8" y="13" when="off"/></holder>
    <counter x="8" y="13" count="3"><open x="8" y="10"/><open x="8" y="9"/><open x="8" y="8"/></counter>
    <message x="8" y="9" state="off" once="true">The door wakes, and will not sleep again.</message>
    <inscription x="7" y="8" side="east">FOUR FLAMES WAKE THE DOOR</inscription>
    <alcove x="5" y="8" side="east" image="altar"><item ref="ITEM114"/></alcove>
    <ornament x="11" y="8" side="west" image="banner"/>
    <overlay x="8" y="8" image="runes"/>
    <door x="8" y="10" state="closed" style="magic" opens="remote"/>
    <light x="8" y="8" reach="5" colour="#a070ff" height="10" state="off"/>
    <light x="8" y="9" reach="2" colour="#d0a0ff" height="40"/>
    <light x="5" y="8" side="east" reach="2" colour="#ffc070" height="45" flicker="true"/>
    <ornament x="6" y="6" side="south" image="arch"/>
    <ornament x="7" y="6" side="south" image="pilaster"/>
    <ornament x="9" y="6" side="south" image="pilaster"/>
    <ornament x="10" y="6" side="south" image="arch"/>
    <ornament x="6" y="10" side="north" image="pilaster"/>
    <ornament x="10" y="10" side="north" image="pilaster"/>
    <prop x="10" y="7" image="urn" corner="ne"/>
    <prop x="10" y="9" image="urn" corner="se"/>

    <!-- The way down, over a pit that is not there. -->
    <inscription x="8" y="13" side="north">THE LAST PIT IS ONLY FEAR</inscription>
    <pit x="11" y="12" illusion="true"/>
    <stack x="11" y="12" corner="nw"><item ref="ITEM174"/></stack>
    <torch x="14" y="12" side="west" image="torch_cold" colour="#70b0ff" sound="flame"/>
    <stairs x="13" y="11" direction="down" facing="south"/>
    <torch x="7" y="11" side="east" image="torch_cold" colour="#70b0ff" sound="flame"/>
    <light x="11" y="12" reach="2" colour="#ff5030" height="0"/>
    <ornament x="10" y="11" side="south" image="arch"/>
    <ornament x="10" y="13" side="north" image="arch"/>
    <ornament x="12" y="11" side="south" image="skull"/>
  </level>

  <level name="The Warden's Vault" walls="vault" light="52" ambient="#c8b8f0">
    <grid>
      <row>###################</row>
      <row>#####...###########</row>
      <row>#####......########</row>
      <row>######.###.##...###</row>
      <row>#...#...##.##...###</row>
      <row>#........#.##....##</row>
      <row>#...#...##.##...###</row>
      <row>######.###.##...###</row>
      <row>####.....#.########</row>
      <row>####.....#.########</row>
      <row>######.###.########</row>
      <row>######.###.##.#####</row>
      <row>#####...##.#...####</row>
      <row>#####.............#</row>
      <row>#####...####...####</row>
      <row>#############.#####</row>
      <row>###################</row>
    </grid>

    <!-- The undercroft, below the Crypt's pits. -->
    <hole x="13" y="5"/>
    <teleporter x="16" y="5" to="2,11,5" facing="east"/>
    <inscription x="16" y="4" side="west">RISE AND MIND THE BONES</inscription>
    <torch x="16" y="6" side="west"/>
    <ornament x="12" y="5" side="east" image="collapse"/>
    <overlay x="14" y="5" image="rubble"/>
    <stack x="14" y="4" corner="se"><item ref="ITEM133"/></stack>
    <stack x="15" y="6" corner="nw"><item ref="ITEM072"/></stack>
    <light x="13" y="5" reach="4" colour="#8090ff" height="95"/>
    <light x="16" y="4" side="west" reach="3" colour="#90b0ff" height="70"/>
    <light x="13" y="3" reach="2" colour="#90f080" height="30"/>
    <ornament x="13" y="2" side="south" image="cobweb"/>
    <ornament x="14" y="2" side="south" image="cobweb"/>
    <ornament x="12" y="3" side="east" image="cobweb"/>
    <ornament x="14" y="8" side="north" image="collapse"/>
    <prop x="15" y="3" image="pillar" solid="true"/>
    <prop x="15" y="7" image="pillar_broken" solid="true"/>
    <prop x="14" y="7" image="rubble"/>
    <prop x="13" y="7" image="crystals" solid="true" light="3" colour="#b080ff" sound="haze"/>
    <creature x="13" y="3" ref="CAVE_SPIDER" facing="south" behaviour="still"/>

    <!-- A haze that carries only items, to a plate in a cage. -->
    <stairs x="13" y="11" direction="up" facing="south"/>
    <message x="13" y="12" once="true">The Warden's Vault. Nothing here has gathered dust.</message>
    <teleporter x="13" y="15" to="3,16,13" carries="items"/>
    <inscription x="12" y="15" side="north">THE HAZE TAKES GIFTS BUT NO GUESTS</inscription>
    <torch x="14" y="15" side="north"/>
    <stack x="13" y="13" corner="sw"><item ref="ITEM033"/></stack>
    <stack x="14" y="14" corner="nw"><item ref="ITEM031"/></stack>
    <door x="15" y="13" state="closed" style="portcullis" opens="remote"/>
    <plate x="16" y="13" image="plate_small"><open x="15" y="13"/><open x="11" y="13" delay="30"/></plate>
    <stack x="17" y="13" corner="nw"><item ref="ITEM153"/></stack>
    <torch x="18" y="13" side="west"/>
    <door x="11" y="13" state="closed" style="iron" opens="remote"/>
    <ornament x="11" y="12" side="east" image="pilaster"/>
    <ornament x="11" y="14" side="east" image="pilaster"/>
    <ornament x="15" y="12" side="west" image="pilaster"/>
    <ornament x="15" y="14" side="west" image="pilaster"/>
    <torch x="12" y="11" side="south"/>
    <ornament x="14" y="11" side="south" image="banner"/>
    <prop x="14" y="12" image="statue" solid="true"/>
    <light x="12" y="15" side="north" reach="3" colour="#ffd070" height="70"/>
    <light x="16" y="13" reach="4" colour="#ffd070" height="70"/>
    <light x="11" y="13" reach="3" colour="#ffd070" height="70"/>
    <light x="13" y="15" reach="3" colour="#6090ff" height="50"/>

    <!-- The Warden. He wakes as the party passes his bars, walks to those of the shrine, and waits there. -->
    <door x="10" y="12" state="closed" style="portcullis" opens="remote"/>
    <creature x="10" y="11" ref="STONE_WARDEN" facing="south" state="asleep" route="9,2 6,6"/>
    <plate x="10" y="13" by="party" image="none" once="true"><open x="10" y="11"/></plate>
    <message x="10" y="13" once="true">Behind the bars beside you, stone grinds on stone. The Warden has seen you.</message>
    <plate x="9" y="2" by="creatures" image="none" once="true"><close x="10" y="11"/></plate>
    <light x="10" y="11" reach="4" colour="#ff7040" height="35" flicker="true"/>
    <light x="10" y="12" reach="2" colour="#ff2800" height="0" flicker="true"/>
    <light x="10" y="9" reach="3" colour="#ff4020" height="15"/>
    <light x="10" y="5" reach="3" colour="#ff4020" height="15"/>
    <light x="9" y="2" reach="4" colour="#ff7040" height="35" flicker="true"/>
    <overlay x="10" y="10" image="rubble"/>

    <!-- A floor that turns the party round. Stepping back off it goes on. -->
    <teleporter x="9" y="13" to="3,9,13" turn="back" hidden="true" carries="party"/>
    <overlay x="9" y="13" image="runes"/>
    <message x="9" y="13">The runes flare, and the walls wheel round you.</message>
    <inscription x="10" y="14" side="north">ALL WHO PASS THE SIGN GO BACKWARDS</inscription>
    <light x="9" y="13" reach="2" colour="#a070ff" height="5"/>
    <light x="10" y="14" side="north" reach="1" colour="#ffd070" height="70"/>

    <!-- The scales. -->
    <plate x="6" y="13" by="items" weight="8000"><open x="6" y="11"/></plate>
    <message x="6" y="13" once="true" while="closed 6,11">The plate does not stir under your feet.</message>
    <inscription x="4" y="13" side="east">AS HEAVY AS THE CAGED STONE</inscription>
    <torch x="5" y="11" side="south"/>
    <torch x="7" y="11" side="south"/>
    <ornament x="6" y="15" side="north" image="mirror"/>
    <prop x="7" y="14" image="brazier" solid="true" light="4"/>
    <stack x="5" y="14" corner="ne"><item ref="ITEM088"/></stack>
    <door x="6" y="11" state="closed" style="portcullis" opens="remote"/>
    <ornament x="4" y="12" side="east" image="pilaster"/>
    <ornament x="4" y="14" side="east" image="pilaster"/>
    <ornament x="5" y="15" side="north" image="arch"/>
    <ornament x="7" y="15" side="north" image="arch"/>
    <ornament x="8" y="12" side="west" image="pilaster"/>
    <prop x="7" y="12" image="urn" corner="se"/>
    <light x="4" y="13" side="east" reach="3" colour="#ffd070" height="70"/>
    <light x="6" y="10" reach="3" colour="#70b0ff" height="70"/>

    <!-- Four levers, told apart by the floor before them. -->
    <inscription x="3" y="8" side="east">WAKE TWO FOES WHO MEET IN STEAM</inscription>
    <inscription x="9" y="8" side="west">LET THE OTHERS SLEEP</inscription>
    <overlay x="4" y="8" image="moss"/>
    <lever x="4" y="7" side="south"><hold x="6" y="16" input="1"/></lever>
    <overlay x="5" y="8" image="fire_pit"/>
    <lever x="5" y="7" side="south"><hold x="6" y="16" input="2"/></lever>
    <overlay x="7" y="8" image="rubble"/>
    <lever x="7" y="7" side="south"><hold x="6" y="16" input="3"/></lever>
    <overlay x="8" y="8" image="puddle"/>
    <lever x="8" y="7" side="south"><hold x="6" y="16" input="4"/></lever>
    <gate x="6" y="16" wants="0101"><open x="6" y="7"/></gate>
    <torch x="3" y="9" side="east" image="torch_cold" colour="#70b0ff" sound="flame"/>
    <torch x="9" y="9" side="west" image="torch_cold" colour="#70b0ff" sound="flame"/>
    <door x="6" y="7" state="closed" style="magic" opens="remote"/>
    <light x="4" y="8" reach="2" colour="#90f080" height="10"/>
    <light x="5" y="8" reach="4" colour="#ff7020" height="15" flicker="true"/>
    <light x="8" y="8" reach="2" colour="#60b0ff" height="10"/>
    <light x="6" y="8" reach="2" colour="#a070ff" height="60"/>
    <light x="3" y="8" side="east" reach="2" colour="#ffd070" height="70"/>
    <light x="9" y="8" side="west" reach="2" colour="#ffd070" height="70"/>
    <ornament x="4" y="10" side="north" image="arch"/>
    <ornament x="5" y="10" side="north" image="pilaster"/>
    <ornament x="7" y="10" side="north" image="pilaster"/>
    <ornament x="8" y="10" side="north" image="arch"/>
    <prop x="4" y="9" image="statue" solid="true"/>
    <prop x="8" y="9" image="statue" solid="true"/>

    <!-- The three hidden gems open the treasury. -->
    <overlay x="6" y="5" image="rug"/>
    <holder x="4" y="4" side="east" item="ITEM155" image="socket_red"><hold x="4" y="16" input="1"/><hold x="4" y="4"/></holder>
    <holder x="4" y="6" side="east" item="ITEM154" image="socket"><hold x="4" y="16" input="2"/><hold x="4" y="6"/></holder>
    <holder x="8" y="4" side="west" item="ITEM156" image="socket_green"><hold x="4" y="16" input="3"/><hold x="8" y="4"/></holder>
    <inscription x="8" y="6" side="west">THREE GEMS FOR A CROWN</inscription>
    <gate x="4" y="16" wants="111"><open x="4" y="5"/></gate>
    <false_wall x="4" y="5" kind="sliding"/>
    <alcove x="0" y="5" side="east" image="altar"><item ref="ITEM071"/></alcove>
    <torch x="0" y="4" side="east"/>
    <torch x="0" y="6" side="east"/>
    <overlay x="2" y="5" image="rug"/>
    <stack x="3" y="5" corner="nw"><item ref="ITEM136"/><item ref="ITEM136"/><item ref="ITEM136"/></stack>
    <stack x="2" y="5" corner="se"><item ref="ITEM094"/></stack>
    <stack x="2" y="4" corner="sw"><item ref="ITEM090"/></stack>
    <stack x="1" y="6" corner="ne"><item ref="ITEM016"/></stack>
    <stack x="1" y="5" corner="ne"><item ref="ITEM043"/></stack>
    <prop x="1" y="4" image="statue" solid="true"/>
    <prop x="3" y="4" image="statue_owl" solid="true"/>
    <light x="4" y="4" side="east" reach="3" colour="#ff8030" height="50" state="off"/>
    <light x="4" y="6" side="east" reach="3" colour="#4080ff" height="50" state="off"/>
    <light x="8" y="4" side="west" reach="3" colour="#40ff70" height="50" state="off"/>
    <overlay x="5" y="5" image="crack"/>
    <light x="4" y="5" side="east" reach="2" colour="#a050ff" height="0"/>
    <secret x="3" y="5"/>
    <light x="2" y="5" reach="4" colour="#ffd070" height="80"/>
    <ornament x="2" y="3" side="south" image="banner"/>
    <ornament x="2" y="7" side="north" image="banner"/>
    <ornament x="1" y="7" side="north" image="pilaster"/>
    <ornament x="3" y="7" side="north" image="pilaster"/>
    <prop x="3" y="6" image="urn" corner="se"/>
    <prop x="2" y="6" image="candelabra" corner="sw" light="2"/>
    <ornament x="5" y="7" side="north" image="pilaster"/>
    <ornament x="7" y="7" side="north" image="pilaster"/>
    <light x="6" y="5" reach="4" colour="#e0c0ff" height="90"/>
    <light x="8" y="6" side="west" reach="2" colour="#ffd070" height="70"/>

    <!-- The shrine. Its gate is up only while something lies on the altar. When the Moonstone is taken, the
         Warden comes round to that gate. The plate outside lets back a party that he has sent away. -->
    <torch x="5" y="3" side="south"/>
    <torch x="7" y="3" side="south"/>
    <door x="6" y="3" state="open" style="portcullis" opens="remote"/>
    <alcove x="6" y="0" side="south" image="altar">
      <item ref="ITEM167"/>
      <hold x="6" y="3"/>
      <open x="8" y="5" when="off"/>
      <open x="6" y="1" when="off"/>
      <close x="6" y="1"/>
      <open x="6" y="4" when="off"/>
      <close x="6" y="0" when="off"/>
      <close x="7" y="2" when="off"/>
      <open x="5" y="2" when="off"/>
      <open x="7" y="1" when="off"/>
      <open x="10" y="11" when="off"/>
      <open x="9" y="2" when="off" delay="150"/>
      <open x="6" y="2" when="off" delay="190"/>
      <open x="8" y="2" when="off" delay="190"/>
    </alcove>
    <message x="6" y="1" state="off">The moonlight dies, and the gate crashes down behind you. Something heavy stirs.</message>
    <message x="6" y="4" state="off" once="true">A haze has risen in the east. It smells of night air.</message>
    <ornament x="5" y="0" side="south" image="banner"/>
    <ornament x="7" y="0" side="south" image="banner"/>
    <overlay x="6" y="1" image="runes"/>
    <stack x="7" y="2" corner="nw"><item ref="ITEM133"/></stack>
    <stack x="5" y="1" corner="se"><item ref="ITEM031"/></stack>
    <teleporter x="8" y="5" to="0,4,8" facing="north" state="off"/>
    <door x="8" y="2" state="closed" style="portcullis" opens="remote"/>
    <plate x="6" y="4" by="party" image="none"><open x="6" y="3"/></plate>
    <inscription x="4" y="1" side="east">THE ALTAR WILL NOT BE LEFT BARE</inscription>
    <ornament x="4" y="2" side="east" image="pilaster"/>
    <ornament x="8" y="1" side="west" image="pilaster"/>
    <light x="6" y="0" side="south" reach="5" colour="#b0c8ff" height="50"/>
    <teleporter x="9" y="2" to="3,6,7" facing="north" state="off" hidden="true" carries="creatures"/>
    <message x="6" y="2" state="off" once="true">The Warden has gone from his cell. Something walks in the hall.</message>
    <light x="7" y="2" reach="4" colour="#90b0ff" height="80"/>
    <light x="5" y="2" reach="5" colour="#ff4020" height="80" flicker="true" state="off"/>
    <light x="7" y="1" reach="5" colour="#ff4020" height="80" flicker="true" state="off"/>
    <ornament x="5" y="3" side="north" image="pilaster"/>
    <ornament x="7" y="3" side="north" image="pilaster"/>
  </level>
</dungeon>
