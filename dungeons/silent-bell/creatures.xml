<?xml version="1.0" encoding="utf-8"?>
<creatures>
  <!-- Trades in the cloister -->
  <creature name="BROTHER_ODO" like="OLD_HERMIT"/>
  <!-- Follows a crab apple. He is not solid, or he could sit on it in a doorway for ever. -->
  <creature name="PRIORS_TOAD" like="MOSS_TOAD">
    <solid>false</solid>
    <step_ticks>36</step_ticks>
    <sight>7</sight>
    <nerve>none</nerve>
    <likes>CRAB_APPLE</likes>
    <weight>120000</weight>
    <say>SAY_PRIORS_TOAD</say>
  </creature>
  <!-- Keeps her place, and hurries back to it when the flame has gone -->
  <creature name="WEAVER" like="CAVE_SPIDER">
    <behaviour>still</behaviour>
    <step_ticks>14</step_ticks>
    <sight>5</sight>
    <nerve>none</nerve>
    <strength>none</strength>
    <fears>CANDLE_LIT</fears>
  </creature>
  <!-- Scenery. It blocks no passage and, as a flier, presses no plate. -->
  <creature name="ABBEY_RAT" like="CELLAR_RAT">
    <moves>fly</moves>
    <solid>false</solid>
    <likes/>
  </creature>
  <!-- The same -->
  <creature name="ORE_BEETLE" like="TOMB_BEETLE">
    <moves>fly</moves>
    <solid>false</solid>
  </creature>
  <!-- Harmless, and in nobody's way -->
  <creature name="GHOST_MONK" like="PALE_WRAITH">
    <behaviour>still</behaviour>
    <solid>false</solid>
    <catch>nothing</catch>
    <nerve>none</nerve>
    <fears/>
    <light colour="#a0c8ff">2</light>
    <say>SAY_GHOST_MONK</say>
  </creature>
  <!-- Waits by his fork -->
  <creature name="GHOST_FOUNDER" like="GHOST_MONK"/>
  <!-- Blocks a door until the gun shatters it -->
  <creature name="VERDIGRIS" like="CISTERN_SLIME">
    <behaviour>still</behaviour>
    <catch>nothing</catch>
    <nerve>none</nerve>
    <strength>9</strength>
    <likes/>
    <say>SAY_VERDIGRIS</say>
  </creature>
  <!-- Trades in the cavern -->
  <creature name="KNOCKER" like="PILFERER">
    <behaviour>still</behaviour>
    <catch>nothing</catch>
    <nerve>none</nerve>
    <strength>none</strength>
    <likes/>
  </creature>
  <!-- Too quick to catch, so it must be driven -->
  <creature name="TOADSTOOL" like="CAP_WALKER">
    <step_ticks>12</step_ticks>
    <sight>3</sight>
    <nerve>none</nerve>
    <strength>none</strength>
    <drops/>
    <weight>30000</weight>
    <light colour="#c0ffd0">2</light>
  </creature>
  <!-- A third as fast as the party, and too heavy for old boards -->
  <creature name="JACK" like="STONE_WARDEN">
    <step_ticks>40</step_ticks>
    <sight>10</sight>
    <light colour="#ff7040">2</light>
  </creature>
</creatures>
