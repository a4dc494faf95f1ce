<?xml version="1.0" encoding="utf-8"?>
<!--
  Nobody can get stuck here, because a change that keeps these rules keeps it so:
  - Every cell that the party or an item can get to has a way there and a way back for good.
  - Each key fits one lock, and what a lock or a riddle opens stays open.
  - What can close again is worked from where the party then stands, with no item that could be
    on the other side.
-->
<dungeon version="1" name="The Moonstone" active_items="true">
  <start level="0" x="4" y="7" facing="north"/>

  <level name="The Gatehouse">
    <grid>
      <row>#################</row>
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
    <message x="4" y="7">The gate has dropped, and you are shut in. Step up to it with {forward}. {help} lists the keys.</message>
    <message x="4" y="6" once="true">Only the Moonstone, deep below, can raise it. Turn with {turn-left} and {turn-right} to look around.</message>
    <door x="4" y="5" state="closed" style="portcullis" opens="remote"/>
    <torch x="3" y="5" side="south"/>
    <torch x="5" y="5" side="south"/>
    <holder x="2" y="6" side="east" item="ITEM167" image="socket">
      <open x="4" y="5"/>
      <close x="4" y="7"/>
      <open x="3" y="6"/>
    </holder>
    <message x="3" y="6" state="off">Pale light runs along the wall, and the gate grinds upward.</message>
    <inscription x="2" y="7" side="east">BRING THE MOON HOME AND GO FREE</inscription>
    <ornament x="2" y="8" side="east" image="banner"/>
    <ornament x="6" y="7" side="west" image="banner"/>
    <ornament x="6" y="8" side="west" image="fountain"/>
    <ornament x="3" y="9" side="north" image="ring"/>
    <ornament x="5" y="9" side="north" image="ring"/>
    <overlay x="4" y="6" image="rug"/>
    <overlay x="5" y="8" image="puddle"/>
    <stack x="4" y="7" corner="nw"><item ref="ITEM011"/></stack>
    <stack x="4" y="7" corner="ne"><item ref="ITEM157"/></stack>
    <stack x="4" y="6" corner="se"><item ref="ITEM077"/></stack>
    <stack x="4" y="6" corner="nw"><item ref="ITEM120"/></stack>
    <stack x="3" y="6" corner="ne"><item ref="ITEM073"/></stack>
    <stack x="5" y="6" corner="nw"><item ref="ITEM133"/></stack>

    <!-- Beyond the gate: the ending. -->
    <stack x="4" y="4" corner="sw"><item ref="ITEM127"><item ref="ITEM159"/><item ref="ITEM160"/><item ref="ITEM129"/></item></stack>
    <stack x="4" y="4" corner="se"><item ref="ITEM035"/></stack>
    <torch x="3" y="2" side="south"/>
    <torch x="5" y="2" side="south"/>
    <overlay x="4" y="3" image="moss"/>
    <door x="4" y="2" state="closed"/>
    <ending x="4" y="1">The Moonstone is home, and you walk out under the stars. Somewhere below, a crown still waits for three gems.</ending>
    <ending x="4" y="1" item="ITEM071">The Moonstone is home, and you walk out under the stars with the last Warden's crown. The dungeon has no secret left.</ending>

    <!-- The guardroom: doors, taking, reading and a lock. -->
    <message x="6" y="6" once="true">Face a door and press {use}, or click it.</message>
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
    <message x="10" y="5" once="true">Hold the key, face the keyhole and press {use}. Keys 1 to 8 swap your hand with a slot.</message>
    <lock x="11" y="5" side="west" key="iron"><open x="11" y="6"/></lock>
    <door x="11" y="6" state="closed" style="iron" opens="remote"/>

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

    <!-- Dropping. The plate is out of line with its gate, so the last weight cannot be thrown through. -->
    <torch x="16" y="6" side="west"/>
    <message x="14" y="6" once="true">A gate rises while the plate is weighed down. Hold something and leave it here with {drop}.</message>
    <plate x="14" y="6"><hold x="15" y="8"/></plate>
    <door x="15" y="8" state="closed" style="portcullis" opens="remote"/>
    <inscription x="14" y="8" side="north">LEAVE SOMETHING BEHIND</inscription>
    <ornament x="14" y="4" side="south" image="crack"/>
    <prop x="13" y="5" image="crate" solid="true"/>
    <prop x="13" y="7" image="barrel" solid="true"/>
    <overlay x="14" y="5" image="rubble"/>
    <stack x="14" y="5" corner="se"><item ref="ITEM031"/></stack>
    <stack x="15" y="5" corner="sw"><item ref="ITEM031"/></stack>

    <!-- Throwing. The pit drops into the oubliette, whose stairs lead back. -->
    <torch x="15" y="11" side="north"/>
    <stack x="15" y="10" corner="nw"><item ref="ITEM031"/></stack>
    <stack x="13" y="10" corner="se"><item ref="ITEM009"/></stack>
    <stairs x="14" y="11" direction="down" facing="north"/>
    <message x="13" y="10" once="true">There is a plate beyond the pit. Hold something and throw it with {throw}.</message>
    <pit x="12" y="10"/>
    <plate x="11" y="10" image="plate_round"><close x="12" y="10"/></plate>
    <ornament x="10" y="10" side="east" image="skull"/>
    <ornament x="12" y="9" side="south" image="scratches"/>

    <!-- The armoury: the map, and a chest with the key. -->
    <message x="11" y="11" once="true">{map} shows a map of all that you have seen.</message>
    <torch x="9" y="13" side="east"/>
    <torch x="9" y="13" side="west"/>
    <ornament x="9" y="13" side="north" image="banner"/>
    <ornament x="9" y="13" side="south" image="banner"/>
    <alcove x="11" y="15" side="north"><item ref="ITEM085"/></alcove>
    <ornament x="12" y="13" side="west" image="mirror"/>
    <ornament x="8" y="11" side="south" image="hook"/>
    <prop x="8" y="12" image="statue" solid="true"/>
    <stack x="11" y="13" corner="ne"><item ref="ITEM019"/></stack>
    <stack x="11" y="14" corner="nw"><item ref="ITEM078"/></stack>
    <stack x="10" y="12" corner="nw"><item ref="ITEM026"/><item ref="ITEM028"/><item ref="ITEM028"/></stack>
    <stack x="8" y="14" corner="se"><item ref="ITEM023"/></stack>
    <overlay x="9" y="14" image="rug"/>
    <stack x="9" y="14" corner="se"><item ref="ITEM127"><item ref="ITEM145"/><item ref="ITEM173"/><item ref="ITEM128"/></item></stack>
    <lock x="6" y="14" side="east" key="gold" image="keyhole_gold"><open x="6" y="13"/></lock>
    <door x="6" y="13" state="closed" opens="remote"/>

    <!-- The stairs, and a short way back to the hall. -->
    <message x="4" y="13" once="true">The game saves itself on stairs. {quick-save} saves it at any time.</message>
    <torch x="3" y="13" side="east"/>
    <stairs x="4" y="14" direction="down" facing="north"/>
    <button x="3" y="10" side="east"><open x="4" y="9"/></button>
    <false_wall x="4" y="9" kind="sliding"/>
    <overlay x="4" y="11" image="grate"/>
  </level>

  <level name="The Cistern" walls="cistern">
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

    <!-- A hermit, who tells of the gems and trades a hint for bread. -->
    <creature x="5" y="12" ref="OLD_HERMIT" facing="west"/>
    <talk x="5" y="12">Another one after the Moonstone? It lies two floors down, and the Warden left riddles on the way.

      I know more than that, but I talk better when I have had bread.</talk>
    <talk x="5" y="12" item="ITEM159" takes="true">Ah. Bless you.

      Three gems are hidden here, one to a floor, and they open more than the Moonstone does. Take this glass, and look closely at bare walls.<item ref="ITEM178"/></talk>
    <talk x="5" y="12">Three gems, one to a floor. Look at the foot of a bare wall.</talk>

    <!-- The oubliette, under the Gatehouse's pit. -->
    <stairs x="14" y="11" direction="up" facing="north"/>
    <message x="13" y="10" once="true">An oubliette. Those bars do not open from this side.</message>
    <ornament x="13" y="9" side="south" image="manacles"/>
    <ornament x="15" y="10" side="west" image="scratches"/>
    <stack x="12" y="10" corner="nw"><item ref="ITEM133"/></stack>
    <stack x="13" y="10" corner="ne"><item ref="ITEM105"><text>Day 40. The guards hide their pay behind the north wall of their room. They walk straight through it.</text></item></stack>
    <door x="11" y="10" state="closed" style="portcullis" opens="remote"/>
    <lever x="10" y="9" side="south"><toggle x="11" y="10"/></lever>

    <!-- The flooded hall. Each wing has a lever that holds one of the three gates. -->
    <torch x="7" y="7" side="south"/>
    <torch x="9" y="7" side="south"/>
    <torch x="7" y="3" side="south"/>
    <torch x="9" y="3" side="south"/>
    <ornament x="7" y="7" side="east" image="moss"/>
    <ornament x="9" y="5" side="west" image="slime"/>
    <ornament x="7" y="5" side="south" image="ring"/>
    <ornament x="9" y="5" side="south" image="ring"/>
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
    <prop x="1" y="3" image="mushrooms"/>

    <!-- North-east: a door that shuts after five seconds, and a button inside to get out. -->
    <message x="12" y="4" once="true">{left} and {right} step sideways, which is quicker than turning.</message>
    <button x="13" y="3" side="south"><open x="17" y="1"/><close x="17" y="1" delay="300"/><open x="13" y="4"/><close x="13" y="4" delay="1"/></button>
    <message x="13" y="4" state="off">A door opens round the corner, and something begins to tick. Run!</message>
    <inscription x="15" y="4" side="west">PRESS AND MAKE HASTE</inscription>
    <torch x="14" y="0" side="south"/>
    <overlay x="14" y="2" image="puddle"/>
    <door x="17" y="1" state="closed" style="iron" opens="remote"/>
    <button x="18" y="0" side="south"><open x="17" y="1"/></button>
    <ornament x="20" y="1" side="west" image="holes"/>
    <lever x="18" y="6" side="north"><hold x="8" y="2"/><hold x="18" y="5"/></lever>
    <message x="18" y="5" state="off">The north sluice is open. A gate stands raised in the hall.</message>
    <torch x="19" y="6" side="north"/>
    <ornament x="16" y="4" side="east" image="grate"/>
    <stack x="17" y="3" corner="se"><item ref="ITEM103"/></stack>

    <!-- South-east: a teleporter bars the way, and runes on the floor mark its switch. -->
    <teleporter x="15" y="8" to="1,11,8" facing="west"/>
    <inscription x="14" y="9" side="north">STAND ON THE SIGN AND SEEK A SMALL STONE</inscription>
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
    <prop x="19" y="13" image="mushrooms"/>
    <prop x="18" y="13" image="rubble"/>
  </level>

  <level name="The Crypt" walls="crypt" light="6">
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
    <message x="8" y="1" once="true">The Crypt is dark. Take the torch from its sconce with {use}: it shines from a slot too.</message>
    <holder x="7" y="3" side="north"><item ref="ITEM003"/></holder>
    <inscription x="9" y="3" side="north">THE DEAD KEEP THEIR OWN LIGHTS</inscription>
    <ornament x="6" y="1" side="east" image="cobweb"/>
    <ornament x="10" y="2" side="west" image="skull"/>
    <overlay x="8" y="2" image="crack"/>
    <prop x="9" y="1" image="sarcophagus" solid="true" use="switch"/>
    <stack x="8" y="2" corner="sw"><item ref="ITEM132"/></stack>
    <stack x="8" y="2" corner="se"><item ref="ITEM181"/></stack>

    <!-- West: the key lies under the bones in a niche. -->
    <inscription x="4" y="5" side="east">THE SEXTON SLEEPS ON HIS KEY</inscription>
    <overlay x="6" y="5" image="rubble"/>
    <alcove x="5" y="2" side="south" image="alcove_arched"><item ref="ITEM180"/></alcove>
    <alcove x="3" y="2" side="south" image="alcove_arched"><item ref="ITEM166"/></alcove>
    <alcove x="1" y="2" side="south" image="alcove_arched"><item ref="ITEM132"/></alcove>
    <ornament x="0" y="4" side="east" image="skull"/>
    <ornament x="0" y="6" side="east" image="cobweb"/>
    <ornament x="3" y="5" side="south" image="scratches"/>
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

    <!-- A secret: silver leads into the wall. -->
    <stack x="2" y="11" corner="ne"><item ref="ITEM135"/></stack>
    <stack x="3" y="11" corner="nw"><item ref="ITEM135"/></stack>
    <stack x="3" y="11" corner="se"><item ref="ITEM135"/></stack>
    <false_wall x="4" y="11" kind="illusion"/>
    <alcove x="7" y="11" side="west" image="alcove_arched"><item ref="ITEM156"/></alcove>
    <stack x="5" y="11" corner="se"><item ref="ITEM131"/></stack>

    <!-- East: bones mark the way between hidden pits, which drop into the undercroft. -->
    <torch x="11" y="4" side="south"/>
    <message x="11" y="5" once="true">Scratched on the floor: "Tread only where the dead lie. The rest fell."</message>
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
    <torch x="17" y="4" side="west"/>
    <ornament x="17" y="6" side="west" image="skull"/>
    <holder x="20" y="5" side="west"><item ref="ITEM003"/></holder>
    <alcove x="19" y="3" side="south" image="alcove_arched"><item ref="ITEM095"/></alcove>
    <ornament x="19" y="7" side="north" image="manacles"/>
    <stack x="18" y="6" corner="ne"><item ref="ITEM017"/></stack>

    <!-- The chapel: the counter is the number of dark sconces. -->
    <message x="8" y="6" once="true">A chapel with four sconces. Only one is lit.</message>
    <holder x="7" y="8" side="north" item="ITEM003"><item ref="ITEM003"/><close x="8" y="13"/><open x="8" y="13" when="off"/></holder>
    <holder x="9" y="8" side="north" item="ITEM003"><close x="8" y="13"/><open x="8" y="13" when="off"/></holder>
    <holder x="7" y="10" side="north" item="ITEM003"><close x="8" y="13"/><open x="8" y="13" when="off"/></holder>
    <holder x="9" y="10" side="north" item="ITEM003"><close x="8" y="13"/><open x="8" y="13" when="off"/></holder>
    <counter x="8" y="13" count="3"><open x="8" y="10"/><open x="8" y="9"/></counter>
    <message x="8" y="9" state="off" once="true">The door has opened for good. Take a torch with you.</message>
    <inscription x="7" y="8" side="east">FOUR FLAMES WAKE THE DOOR</inscription>
    <alcove x="5" y="8" side="east" image="altar"><item ref="ITEM114"/></alcove>
    <ornament x="11" y="8" side="west" image="banner"/>
    <overlay x="8" y="8" image="runes"/>
    <door x="8" y="10" state="closed" style="magic" opens="remote"/>

    <!-- The way down, over a pit that is not there. -->
    <inscription x="8" y="13" side="north">THE LAST PIT IS ONLY FEAR</inscription>
    <pit x="11" y="12" illusion="true"/>
    <stack x="11" y="12" corner="nw"><item ref="ITEM174"/></stack>
    <torch x="14" y="12" side="west"/>
    <stairs x="13" y="11" direction="down" facing="south"/>
  </level>

  <level name="The Warden's Vault">
    <grid>
      <row>###################</row>
      <row>#####...###########</row>
      <row>#####...###########</row>
      <row>######.######...###</row>
      <row>#...#...#####...###</row>
      <row>#........####....##</row>
      <row>#...#...#####...###</row>
      <row>######.######...###</row>
      <row>####.....##########</row>
      <row>####.....##########</row>
      <row>######.############</row>
      <row>######.######.#####</row>
      <row>#####...####...####</row>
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
    <ornament x="12" y="5" side="east" image="scratches"/>
    <overlay x="14" y="5" image="rubble"/>
    <overlay x="13" y="7" image="crack"/>
    <stack x="14" y="4" corner="se"><item ref="ITEM133"/></stack>
    <stack x="15" y="6" corner="nw"><item ref="ITEM072"/></stack>

    <!-- A haze that carries only items, to a plate in a cage. -->
    <stairs x="13" y="11" direction="up" facing="south"/>
    <message x="13" y="12" once="true">The Warden's Vault. Three riddles stand between you and the Moonstone.</message>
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

    <!-- A floor that turns the party round. Stepping back off it goes on. -->
    <teleporter x="9" y="13" to="3,9,13" turn="back" hidden="true" carries="party"/>
    <overlay x="9" y="13" image="runes"/>
    <message x="9" y="13">The runes spin you round. Watch the compass.</message>

    <!-- The scales. -->
    <plate x="6" y="13" by="items" weight="8000"><open x="6" y="11"/></plate>
    <message x="6" y="13" once="true">This plate does not stir for the living. It wants dead weight, and plenty.</message>
    <inscription x="4" y="13" side="east">AS HEAVY AS THE CAGED STONE</inscription>
    <torch x="5" y="11" side="south"/>
    <torch x="7" y="11" side="south"/>
    <ornament x="6" y="15" side="north" image="mirror"/>
    <prop x="7" y="14" image="brazier" solid="true" light="4"/>
    <stack x="5" y="14" corner="ne"><item ref="ITEM088"/></stack>
    <door x="6" y="11" state="closed" style="portcullis" opens="remote"/>

    <!-- Four levers, told apart by the floor before them. -->
    <message x="6" y="9" once="true">Cut over the door: "Pull for fire and for water. Let moss and stone lie."</message>
    <inscription x="3" y="8" side="east">PULL FOR FIRE AND FOR WATER</inscription>
    <inscription x="9" y="8" side="west">LET MOSS AND STONE LIE</inscription>
    <overlay x="4" y="8" image="moss"/>
    <lever x="4" y="7" side="south"><hold x="6" y="16" input="1"/></lever>
    <overlay x="5" y="8" image="fire_pit"/>
    <lever x="5" y="7" side="south"><hold x="6" y="16" input="2"/></lever>
    <overlay x="7" y="8" image="rubble"/>
    <lever x="7" y="7" side="south"><hold x="6" y="16" input="3"/></lever>
    <overlay x="8" y="8" image="puddle"/>
    <lever x="8" y="7" side="south"><hold x="6" y="16" input="4"/></lever>
    <gate x="6" y="16" wants="0101"><open x="6" y="7"/></gate>
    <torch x="3" y="9" side="east"/>
    <torch x="9" y="9" side="west"/>
    <door x="6" y="7" state="closed" style="magic" opens="remote"/>

    <!-- The three hidden gems open the treasury. -->
    <overlay x="6" y="5" image="rug"/>
    <holder x="4" y="4" side="east" item="ITEM155" image="socket"><hold x="4" y="16" input="1"/></holder>
    <holder x="4" y="6" side="east" item="ITEM154" image="socket"><hold x="4" y="16" input="2"/></holder>
    <holder x="8" y="4" side="west" item="ITEM156" image="socket"><hold x="4" y="16" input="3"/></holder>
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
    <prop x="1" y="4" image="idol" solid="true"/>
    <prop x="3" y="4" image="statue_owl" solid="true"/>

    <!-- The shrine. Its gate is up only while something lies on the altar. -->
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
    </alcove>
    <message x="6" y="1" state="off">The gate crashes down behind you. The altar will not be left bare.</message>
    <message x="6" y="4" state="off" once="true">A haze has risen in the east. It leads home to the Gatehouse.</message>
    <ornament x="5" y="0" side="south" image="banner"/>
    <ornament x="7" y="0" side="south" image="banner"/>
    <overlay x="6" y="1" image="runes"/>
    <stack x="7" y="2" corner="nw"><item ref="ITEM133"/></stack>
    <stack x="5" y="1" corner="se"><item ref="ITEM031"/></stack>
    <teleporter x="8" y="5" to="0,4,8" facing="north" state="off"/>
  </level>
</dungeon>
