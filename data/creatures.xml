<?xml version="1.0" encoding="utf-8"?>
<creatures>
  <!-- Comes for cheese, bread and corn -->
  <creature name="CELLAR_RAT">
    <image>cellar_rat</image>
    <behaviour>wander</behaviour>
    <small>true</small>
    <step_ticks>24</step_ticks>
    <strength>1</strength>
    <likes>ITEM160 ITEM159 ITEM158</likes>
    <weight>600</weight>
    <step_sound>feet_skitter</step_sound>
    <sound>cellar_rat</sound>
  </creature>
  <!-- Walks up and down, and is hard to crack -->
  <creature name="TOMB_BEETLE">
    <image>tomb_beetle</image>
    <behaviour>patrol</behaviour>
    <small>true</small>
    <step_ticks>60</step_ticks>
    <sight>2</sight>
    <nerve>2</nerve>
    <strength>3</strength>
    <weight>2000</weight>
    <step_sound>feet_skitter</step_sound>
    <sound>tomb_beetle</sound>
  </creature>
  <!-- Flits over pits, and keeps away from flames -->
  <creature name="GLOOM_BAT">
    <image>gloom_bat</image>
    <behaviour>wander</behaviour>
    <small>true</small>
    <moves>fly</moves>
    <solid>false</solid>
    <step_ticks>18</step_ticks>
    <strength>1</strength>
    <fears>ITEM003 ITEM182 ITEM183</fears>
    <weight>100</weight>
    <step_sound>feet_flap</step_sound>
    <sound>gloom_bat</sound>
  </creature>
  <!-- A light that tags along -->
  <creature name="LANTERN_WISP">
    <image>lantern_wisp</image>
    <behaviour>follow</behaviour>
    <small>true</small>
    <moves>fly</moves>
    <solid>false</solid>
    <step_ticks>20</step_ticks>
    <sight>8</sight>
    <nerve>none</nerve>
    <weight>0</weight>
    <light colour="#b0e0ff">3</light>
    <sound>lantern_wisp</sound>
  </creature>
  <!-- Quick, and afraid of flames -->
  <creature name="CAVE_SPIDER">
    <image>cave_spider</image>
    <behaviour>chase</behaviour>
    <step_ticks>28</step_ticks>
    <sight>4</sight>
    <catch>push</catch>
    <strength>3</strength>
    <fears>ITEM003 ITEM182 ITEM183</fears>
    <weight>20000</weight>
    <step_sound>feet_skitter</step_sound>
    <sound>cave_spider</sound>
  </creature>
  <!-- Keeps to its round until a good blade breaks it up -->
  <creature name="BONE_SENTRY">
    <image>bone_sentry</image>
    <behaviour>patrol</behaviour>
    <step_ticks>48</step_ticks>
    <catch>push</catch>
    <nerve>2</nerve>
    <strength>2</strength>
    <drops>ITEM133</drops>
    <weight>15000</weight>
    <step_sound>feet_bones</step_sound>
    <sound>bone_sentry</sound>
  </creature>
  <!-- No door stops it, and only a cross or a great weapon keeps it off -->
  <creature name="PALE_WRAITH">
    <image>pale_wraith</image>
    <behaviour>chase</behaviour>
    <moves>pass</moves>
    <step_ticks>70</step_ticks>
    <sight>6</sight>
    <catch>banish</catch>
    <nerve>4</nerve>
    <fears>ITEM166</fears>
    <weight>0</weight>
    <sound>pale_wraith</sound>
  </creature>
  <!-- Snatches coins and gems before anything else -->
  <creature name="PILFERER">
    <image>pilferer</image>
    <behaviour>chase</behaviour>
    <step_ticks>30</step_ticks>
    <sight>6</sight>
    <catch>steal</catch>
    <strength>3</strength>
    <likes>ITEM134 ITEM135 ITEM136 ITEM154 ITEM155 ITEM156</likes>
    <weight>25000</weight>
    <step_sound>feet_paws</step_sound>
    <sound>pilferer</sound>
  </creature>
  <!-- Slow and heavy, and drawn to bones -->
  <creature name="CISTERN_SLIME">
    <image>cistern_slime</image>
    <behaviour>wander</behaviour>
    <step_ticks>120</step_ticks>
    <sight>3</sight>
    <catch>push</catch>
    <nerve>3</nerve>
    <strength>5</strength>
    <likes>ITEM133 ITEM180</likes>
    <weight>120000</weight>
    <step_sound>feet_squelch</step_sound>
    <sound>cistern_slime</sound>
  </creature>
  <!-- Fills a passage, and heeds no blow -->
  <creature name="STONE_WARDEN">
    <image>stone_warden</image>
    <behaviour>chase</behaviour>
    <step_ticks>110</step_ticks>
    <sight>6</sight>
    <catch>banish</catch>
    <nerve>none</nerve>
    <weight>900000</weight>
    <step_sound>feet_stomp</step_sound>
    <sound>stone_warden</sound>
  </creature>
  <!-- Someone to talk to -->
  <creature name="OLD_HERMIT">
    <image>old_hermit</image>
    <behaviour>still</behaviour>
    <step_ticks>70</step_ticks>
    <nerve>none</nerve>
    <say>SAY_OLD_HERMIT</say>
    <step_sound>feet_shuffle</step_sound>
    <sound>old_hermit</sound>
  </creature>
  <!-- A shy mushroom that gives a little light -->
  <creature name="CAP_WALKER">
    <image>cap_walker</image>
    <behaviour>flee</behaviour>
    <step_ticks>44</step_ticks>
    <sight>4</sight>
    <strength>2</strength>
    <drops>ITEM161</drops>
    <weight>12000</weight>
    <light colour="#c0ffd0">1</light>
    <step_sound>feet_shuffle</step_sound>
    <sound>cap_walker</sound>
  </creature>
  <!-- Fast, and easily bought with meat or a bone -->
  <creature name="CRYPT_HOUND">
    <image>crypt_hound</image>
    <behaviour>chase</behaviour>
    <step_ticks>24</step_ticks>
    <sight>7</sight>
    <catch>push</catch>
    <nerve>2</nerve>
    <strength>4</strength>
    <likes>ITEM133 ITEM180 ITEM163 ITEM164</likes>
    <weight>40000</weight>
    <step_sound>feet_paws</step_sound>
    <sound>crypt_hound</sound>
  </creature>
  <!-- Sits in the way, and moves for an apple or a worm -->
  <creature name="MOSS_TOAD">
    <image>moss_toad</image>
    <behaviour>still</behaviour>
    <step_ticks>60</step_ticks>
    <nerve>4</nerve>
    <likes>ITEM157 ITEM162</likes>
    <weight>80000</weight>
    <say>SAY_MOSS_TOAD</say>
    <step_sound>feet_squelch</step_sound>
    <sound>moss_toad</sound>
  </creature>
  <!-- Runs between your feet, and wants nothing -->
  <creature name="SHY_RAT" like="CELLAR_RAT">
    <solid>false</solid>
    <likes/>
  </creature>
  <!-- Is never in the way -->
  <creature name="GRAVE_BEETLE" like="TOMB_BEETLE">
    <solid>false</solid>
  </creature>
  <!-- Keeps to its round by its own light, and harms no one -->
  <creature name="CRYPT_SHADE" like="PALE_WRAITH">
    <behaviour>patrol</behaviour>
    <solid>false</solid>
    <catch>nothing</catch>
    <nerve>none</nerve>
    <fears/>
    <light colour="#90c8ff">3</light>
  </creature>
</creatures>
