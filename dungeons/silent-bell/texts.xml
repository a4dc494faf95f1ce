<?xml version="1.0" encoding="utf-8"?>
<texts>
  <!-- Items -->
  <text id="CRAB_APPLE">CRAB APPLE</text>
  <text id="HONEYCOMB">HONEYCOMB</text>
  <text id="CANDLE">CANDLE</text>
  <text id="CANDLE_LIT">LIT CANDLE</text>
  <text id="HAND_BELL">HAND BELL</text>
  <text id="TOWER_KEY">TOWER KEY</text>
  <text id="COAL">COAL</text>
  <text id="MINE_KEY">MINE KEY</text>
  <text id="IRON_SHOT">IRON SHOT</text>
  <text id="INGOT_TWO">INGOT OF TWO</text>
  <text id="INGOT_THREE">INGOT OF THREE</text>
  <text id="INGOT_SIX">INGOT OF SIX</text>
  <text id="INGOT_TEN">INGOT OF TEN</text>
  <text id="COPPER_ORE">COPPER ORE</text>
  <text id="TIN_ORE">TIN ORE</text>
  <text id="CRUCIBLE">CRUCIBLE</text>
  <text id="CRUCIBLE_COPPER">CRUCIBLE OF COPPER</text>
  <text id="CRUCIBLE_TIN">CRUCIBLE OF TIN</text>
  <text id="CRUCIBLE_CHARGED">FULL CRUCIBLE</text>
  <text id="CRUCIBLE_MOLTEN">MOLTEN BRONZE</text>
  <text id="CLAPPER_HOT">GLOWING CLAPPER</text>
  <text id="CLAPPER">CLAPPER</text>
  <text id="KNOCKERS_HELMET">KNOCKER'S HELMET</text>
  <text id="MAUL">MAUL</text>
  <text id="CRYSTAL_SHARD">CRYSTAL SHARD</text>
  <text id="COG">COG</text>
  <text id="ABBOTS_MEDAL">ABBOT'S MEDAL</text>
  <text id="ABBEY_PLAN">PLAN OF THE ABBEY</text>
  <text id="FIRST_LEAF">FIRST LEAF</text>
  <text id="SECOND_LEAF">SECOND LEAF</text>
  <text id="THIRD_LEAF">THIRD LEAF</text>
  <text id="TUNING_FORK">TUNING FORK</text>

  <!-- Creatures -->
  <text id="BROTHER_ODO">BROTHER ODO</text>
  <text id="PRIORS_TOAD">PRIOR'S TOAD</text>
  <text id="WEAVER">WEAVER</text>
  <text id="ABBEY_RAT">ABBEY RAT</text>
  <text id="ORE_BEETLE">ORE BEETLE</text>
  <text id="GHOST_MONK">DEAD BROTHER</text>
  <text id="GHOST_FOUNDER">THE FOUNDER</text>
  <text id="VERDIGRIS">VERDIGRIS</text>
  <text id="KNOCKER">KNOCKER</text>
  <text id="TOADSTOOL">TOADSTOOL</text>
  <text id="JACK">JACK OF THE CLOCK</text>
  <text id="SAY_PRIORS_TOAD">The toad swallows. He has eyes only for crab apples, and would go anywhere after one.</text>
  <text id="SAY_GHOST_MONK">He bows, and keeps his vow of silence.</text>
  <text id="SAY_VERDIGRIS">A ton of living verdigris, set fast in the doorway. No arm could crack it.</text>

  <!-- Said wherever the party may stand to work the last bellows -->
  <text id="SAY_FURNACE_LIT">The furnace roars! Chains run, and the bronze door rises to the south of it.</text>

  <!-- Captions. Each chime has its own, so that a tune can be read. -->
  <text id="SOUND_CHIME_LOW">A low chime</text>
  <text id="SOUND_CHIME_MID">A middle chime</text>
  <text id="SOUND_CHIME_HIGH">A high chime</text>
  <text id="SOUND_CHIME_WRONG">A dull clank</text>
  <text id="SOUND_CHIME_RIGHT">Chimes rise in answer</text>
  <text id="SOUND_HAND_BELL">A hand bell rings</text>
  <text id="SOUND_GREAT_BELL">The great bell tolls</text>
  <text id="SOUND_TICK_TOCK">Clockwork ticks</text>
  <text id="SOUND_TICK">A tick</text>
  <text id="SOUND_FURNACE">A furnace roars</text>
  <text id="SOUND_CRYSTAL_HUM">Crystal hums</text>
  <text id="SOUND_DRAUGHT">A draught whistles</text>
  <text id="SOUND_HISS">A hiss</text>
  <text id="SOUND_DOOR_BRONZE">A bronze door booms</text>
</texts>
