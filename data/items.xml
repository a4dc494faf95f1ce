<?xml version="1.0" encoding="utf-8"?>
<items>
  <!-- EYE OF TIME -->
  <item name="ITEM001">
    <category>Weapon</category>
    <floor_image>00W_Ring.png</floor_image>
    <weight>10</weight>
  </item>
  <!-- STORMRING -->
  <item name="ITEM002">
    <category>Weapon</category>
    <floor_image>stormring.png</floor_image>
    <weight>10</weight>
  </item>
  <!-- TORCH -->
  <item name="ITEM003">
    <category>Weapon</category>
    <floor_image>torch.png</floor_image>
    <weight>1100</weight>
    <light>4</light>
  </item>
  <!-- FLAMITT -->
  <item name="ITEM004">
    <category>Weapon</category>
    <floor_image>flamitt.png</floor_image>
    <weight>1200</weight>
  </item>
  <!-- STAFF OF CLAWS -->
  <item name="ITEM005">
    <category>Weapon</category>
    <floor_image>staff_of_claws.png</floor_image>
    <weight>1100</weight>
  </item>
  <!-- BOLT BLADE -->
  <item name="ITEM006">
    <category>Weapon</category>
    <floor_image>bolt_blade.png</floor_image>
    <weight>3000</weight>
  </item>
  <!-- FURY -->
  <item name="ITEM007">
    <category>Weapon</category>
    <floor_image>fury.png</floor_image>
    <weight>4700</weight>
  </item>
  <!-- THE FIRESTAFF -->
  <item name="ITEM008">
    <category>Weapon</category>
    <floor_image>the_firestaff.png</floor_image>
    <weight>2400</weight>
    <light>3</light>
  </item>
  <!-- DAGGER -->
  <item name="ITEM009">
    <category>Weapon</category>
    <floor_image>dagger.png</floor_image>
    <weight>500</weight>
  </item>
  <!-- FALCHION -->
  <item name="ITEM010">
    <category>Weapon</category>
    <floor_image>falchion.png</floor_image>
    <weight>3300</weight>
  </item>
  <!-- SWORD -->
  <item name="ITEM011">
    <category>Weapon</category>
    <floor_image>sword.png</floor_image>
    <weight>3200</weight>
  </item>
  <!-- RAPIER -->
  <item name="ITEM012">
    <category>Weapon</category>
    <floor_image>rapier.png</floor_image>
    <weight>2600</weight>
  </item>
  <!-- SABRE -->
  <item name="ITEM013">
    <category>Weapon</category>
    <floor_image>sabre.png</floor_image>
    <weight>3500</weight>
  </item>
  <!-- SAMURAI SWORD -->
  <item name="ITEM014">
    <category>Weapon</category>
    <floor_image>samurai_sword.png</floor_image>
    <weight>3600</weight>
  </item>
  <!-- DELTA -->
  <item name="ITEM015">
    <category>Weapon</category>
    <floor_image>delta.png</floor_image>
    <weight>3300</weight>
  </item>
  <!-- DIAMOND EDGE -->
  <item name="ITEM016">
    <category>Weapon</category>
    <floor_image>diamond_edge.png</floor_image>
    <weight>3700</weight>
  </item>
  <!-- VORPAL BLADE -->
  <item name="ITEM017">
    <category>Weapon</category>
    <floor_image>vorpal_blade.png</floor_image>
    <weight>3000</weight>
  </item>
  <!-- THE INQUISITOR -->
  <item name="ITEM018">
    <category>Weapon</category>
    <floor_image>the_inquisitor.png</floor_image>
    <weight>3900</weight>
  </item>
  <!-- AXE -->
  <item name="ITEM019">
    <category>Weapon</category>
    <floor_image>axe.png</floor_image>
    <weight>4300</weight>
  </item>
  <!-- HARDCLEAVE -->
  <item name="ITEM020">
    <category>Weapon</category>
    <floor_image>hardcleave.png</floor_image>
    <weight>5800</weight>
  </item>
  <!-- MACE -->
  <item name="ITEM021">
    <category>Weapon</category>
    <floor_image>mace.png</floor_image>
    <weight>3100</weight>
  </item>
  <!-- MACE OF ORDER -->
  <item name="ITEM022">
    <category>Weapon</category>
    <floor_image>mace_of_order.png</floor_image>
    <weight>4100</weight>
  </item>
  <!-- MORNINGSTAR -->
  <item name="ITEM023">
    <category>Weapon</category>
    <floor_image>morningstar.png</floor_image>
    <weight>5000</weight>
  </item>
  <!-- CLUB -->
  <item name="ITEM024">
    <category>Weapon</category>
    <floor_image>club.png</floor_image>
    <weight>3600</weight>
  </item>
  <!-- STONE CLUB -->
  <item name="ITEM025">
    <category>Weapon</category>
    <floor_image>stone_club.png</floor_image>
    <weight>5900</weight>
  </item>
  <!-- BOW -->
  <item name="ITEM026">
    <category>Weapon</category>
    <floor_image>bow.png</floor_image>
    <weight>1000</weight>
  </item>
  <!-- CROSSBOW -->
  <item name="ITEM027">
    <category>Weapon</category>
    <floor_image>crossbow.png</floor_image>
    <weight>2800</weight>
  </item>
  <!-- ARROW -->
  <item name="ITEM028">
    <category>Weapon</category>
    <floor_image>arrow.png</floor_image>
    <weight>200</weight>
  </item>
  <!-- SLAYER -->
  <item name="ITEM029">
    <category>Weapon</category>
    <floor_image>slayer.png</floor_image>
    <weight>200</weight>
  </item>
  <!-- SLING -->
  <item name="ITEM030">
    <category>Weapon</category>
    <floor_image>sling.png</floor_image>
    <weight>190</weight>
  </item>
  <!-- ROCK -->
  <item name="ITEM031">
    <category>Weapon</category>
    <floor_image>rock.png</floor_image>
    <weight>1000</weight>
  </item>
  <!-- POISON DART -->
  <item name="ITEM032">
    <category>Weapon</category>
    <floor_image>poison_dart.png</floor_image>
    <weight>100</weight>
  </item>
  <!-- THROWING STAR -->
  <item name="ITEM033">
    <category>Weapon</category>
    <floor_image>throwing_star.png</floor_image>
    <weight>100</weight>
  </item>
  <!-- STICK -->
  <item name="ITEM034">
    <category>Weapon</category>
    <floor_image>stick.png</floor_image>
    <weight>800</weight>
  </item>
  <!-- STAFF -->
  <item name="ITEM035">
    <category>Weapon</category>
    <floor_image>staff.png</floor_image>
    <weight>2600</weight>
  </item>
  <!-- WAND -->
  <item name="ITEM036">
    <category>Weapon</category>
    <floor_image>wand.png</floor_image>
    <weight>100</weight>
  </item>
  <!-- TEOWAND -->
  <item name="ITEM037">
    <category>Weapon</category>
    <floor_image>teowand.png</floor_image>
    <weight>200</weight>
  </item>
  <!-- YEW STAFF -->
  <item name="ITEM038">
    <category>Weapon</category>
    <floor_image>yew_staff.png</floor_image>
    <weight>3500</weight>
  </item>
  <!-- STAFF OF MANAR -->
  <item name="ITEM039">
    <category>Weapon</category>
    <floor_image>staff_of_manar.png</floor_image>
    <weight>2900</weight>
  </item>
  <!-- SNAKE STAFF -->
  <item name="ITEM040">
    <category>Weapon</category>
    <floor_image>snake_staff.png</floor_image>
    <weight>2100</weight>
  </item>
  <!-- THE CONDUIT -->
  <item name="ITEM041">
    <category>Weapon</category>
    <floor_image>the_conduit.png</floor_image>
    <weight>3300</weight>
  </item>
  <!-- DRAGON SPIT -->
  <item name="ITEM042">
    <category>Weapon</category>
    <floor_image>dragon_spit.png</floor_image>
    <weight>800</weight>
  </item>
  <!-- SCEPTRE OF LYF -->
  <item name="ITEM043">
    <category>Weapon</category>
    <floor_image>sceptre_of_lyf.png</floor_image>
    <weight>1800</weight>
  </item>
  <!-- HORN OF FEAR -->
  <item name="ITEM044">
    <category>Weapon</category>
    <floor_image>horn_of_fear.png</floor_image>
    <weight>800</weight>
  </item>
  <!-- SPEEDBOW -->
  <item name="ITEM045">
    <category>Weapon</category>
    <floor_image>speedbow.png</floor_image>
    <weight>3000</weight>
  </item>
  <!-- THE FIRESTAFF (complete) -->
  <item name="ITEM046">
    <category>Weapon</category>
    <floor_image>the_firestaff_complete.png</floor_image>
    <weight>3600</weight>
    <light>3</light>
  </item>
  <!-- CAPE -->
  <item name="ITEM047">
    <category>Armor</category>
    <floor_image>cape.png</floor_image>
    <weight>300</weight>
  </item>
  <!-- CLOAK OF NIGHT -->
  <item name="ITEM048">
    <category>Armor</category>
    <floor_image>cloak_of_night.png</floor_image>
    <weight>400</weight>
  </item>
  <!-- BARBARIAN HIDE -->
  <item name="ITEM049">
    <category>Armor</category>
    <floor_image>barbarian_hide.png</floor_image>
    <weight>900</weight>
  </item>
  <!-- SANDALS -->
  <item name="ITEM050">
    <category>Armor</category>
    <floor_image>sandals.png</floor_image>
    <weight>600</weight>
  </item>
  <!-- LEATHER BOOTS -->
  <item name="ITEM051">
    <category>Armor</category>
    <floor_image>leather_boots.png</floor_image>
    <weight>1600</weight>
  </item>
  <!-- ROBE (body) -->
  <item name="ITEM052">
    <category>Armor</category>
    <floor_image>robe_body.png</floor_image>
    <weight>400</weight>
  </item>
  <!-- ROBE (legs) -->
  <item name="ITEM053">
    <category>Armor</category>
    <floor_image>robe_legs.png</floor_image>
    <weight>400</weight>
  </item>
  <!-- FINE ROBE (body) -->
  <item name="ITEM054">
    <category>Armor</category>
    <floor_image>fine_robe_body.png</floor_image>
    <weight>300</weight>
  </item>
  <!-- FINE ROBE (legs) -->
  <item name="ITEM055">
    <category>Armor</category>
    <floor_image>fine_robe_legs.png</floor_image>
    <weight>300</weight>
  </item>
  <!-- KIRTLE -->
  <item name="ITEM056">
    <category>Armor</category>
    <floor_image>kirtle.png</floor_image>
    <weight>400</weight>
  </item>
  <!-- SILK SHIRT -->
  <item name="ITEM057">
    <category>Armor</category>
    <floor_image>silk_shirt.png</floor_image>
    <weight>200</weight>
  </item>
  <!-- TABARD -->
  <item name="ITEM058">
    <category>Armor</category>
    <floor_image>tabard.png</floor_image>
    <weight>400</weight>
  </item>
  <!-- GUNNA -->
  <item name="ITEM059">
    <category>Armor</category>
    <floor_image>gunna.png</floor_image>
    <weight>500</weight>
  </item>
  <!-- ELVEN DOUBLET -->
  <item name="ITEM060">
    <category>Armor</category>
    <floor_image>elven_doublet.png</floor_image>
    <weight>300</weight>
  </item>
  <!-- ELVEN HUKE -->
  <item name="ITEM061">
    <category>Armor</category>
    <floor_image>elven_huke.png</floor_image>
    <weight>300</weight>
  </item>
  <!-- ELVEN BOOTS -->
  <item name="ITEM062">
    <category>Armor</category>
    <floor_image>elven_boots.png</floor_image>
    <weight>400</weight>
  </item>
  <!-- LEATHER JERKIN -->
  <item name="ITEM063">
    <category>Armor</category>
    <floor_image>leather_jerkin.png</floor_image>
    <weight>600</weight>
  </item>
  <!-- LEATHER PANTS -->
  <item name="ITEM064">
    <category>Armor</category>
    <floor_image>leather_pants.png</floor_image>
    <weight>800</weight>
  </item>
  <!-- SUEDE BOOTS -->
  <item name="ITEM065">
    <category>Armor</category>
    <floor_image>suede_boots.png</floor_image>
    <weight>1400</weight>
  </item>
  <!-- BLUE PANTS -->
  <item name="ITEM066">
    <category>Armor</category>
    <floor_image>blue_pants.png</floor_image>
    <weight>600</weight>
  </item>
  <!-- TUNIC -->
  <item name="ITEM067">
    <category>Armor</category>
    <floor_image>tunic.png</floor_image>
    <weight>500</weight>
  </item>
  <!-- GHI -->
  <item name="ITEM068">
    <category>Armor</category>
    <floor_image>ghi.png</floor_image>
    <weight>500</weight>
  </item>
  <!-- GHI TROUSERS -->
  <item name="ITEM069">
    <category>Armor</category>
    <floor_image>ghi_trousers.png</floor_image>
    <weight>500</weight>
  </item>
  <!-- CALISTA -->
  <item name="ITEM070">
    <category>Armor</category>
    <floor_image>calista.png</floor_image>
    <weight>400</weight>
  </item>
  <!-- CROWN OF NERRA -->
  <item name="ITEM071">
    <category>Armor</category>
    <floor_image>crown_of_nerra.png</floor_image>
    <weight>600</weight>
  </item>
  <!-- BEZERKER HELM -->
  <item name="ITEM072">
    <category>Armor</category>
    <floor_image>bezerker_helm.png</floor_image>
    <weight>1100</weight>
  </item>
  <!-- HELMET -->
  <item name="ITEM073">
    <category>Armor</category>
    <floor_image>helmet.png</floor_image>
    <weight>1400</weight>
  </item>
  <!-- BASINET -->
  <item name="ITEM074">
    <category>Armor</category>
    <floor_image>basinet.png</floor_image>
    <weight>1500</weight>
  </item>
  <!-- BUCKLER -->
  <item name="ITEM075">
    <category>Armor</category>
    <floor_image>buckler.png</floor_image>
    <weight>1100</weight>
  </item>
  <!-- HIDE SHIELD -->
  <item name="ITEM076">
    <category>Armor</category>
    <floor_image>hide_shield.png</floor_image>
    <weight>1000</weight>
  </item>
  <!-- WOODEN SHIELD -->
  <item name="ITEM077">
    <category>Armor</category>
    <floor_image>wooden_shield.png</floor_image>
    <weight>1400</weight>
  </item>
  <!-- SMALL SHIELD -->
  <item name="ITEM078">
    <category>Armor</category>
    <floor_image>small_shield.png</floor_image>
    <weight>2100</weight>
  </item>
  <!-- MAIL AKETON -->
  <item name="ITEM079">
    <category>Armor</category>
    <floor_image>mail_aketon.png</floor_image>
    <weight>5500</weight>
  </item>
  <!-- LEG MAIL -->
  <item name="ITEM080">
    <category>Armor</category>
    <floor_image>leg_mail.png</floor_image>
    <weight>5300</weight>
  </item>
  <!-- MITHRAL AKETON -->
  <item name="ITEM081">
    <category>Armor</category>
    <floor_image>mithral_aketon.png</floor_image>
    <weight>4200</weight>
  </item>
  <!-- MITHRAL MAIL -->
  <item name="ITEM082">
    <category>Armor</category>
    <floor_image>mithral_mail.png</floor_image>
    <weight>4100</weight>
  </item>
  <!-- CASQUE 'N COIF -->
  <item name="ITEM083">
    <category>Armor</category>
    <floor_image>casque_n_coif.png</floor_image>
    <weight>1600</weight>
  </item>
  <!-- HOSEN -->
  <item name="ITEM084">
    <category>Armor</category>
    <floor_image>hosen.png</floor_image>
    <weight>1600</weight>
  </item>
  <!-- ARMET -->
  <item name="ITEM085">
    <category>Armor</category>
    <floor_image>armet.png</floor_image>
    <weight>1900</weight>
  </item>
  <!-- TORSO PLATE -->
  <item name="ITEM086">
    <category>Armor</category>
    <floor_image>torso_plate.png</floor_image>
    <weight>12000</weight>
  </item>
  <!-- LEG PLATE -->
  <item name="ITEM087">
    <category>Armor</category>
    <floor_image>leg_plate.png</floor_image>
    <weight>8000</weight>
  </item>
  <!-- FOOT PLATE -->
  <item name="ITEM088">
    <category>Armor</category>
    <floor_image>foot_plate.png</floor_image>
    <weight>2800</weight>
  </item>
  <!-- LARGE SHIELD -->
  <item name="ITEM089">
    <category>Armor</category>
    <floor_image>large_shield.png</floor_image>
    <weight>6400</weight>
  </item>
  <!-- HELM OF LYTE -->
  <item name="ITEM090">
    <category>Armor</category>
    <floor_image>helm_of_lyte.png</floor_image>
    <weight>1700</weight>
  </item>
  <!-- PLATE OF LYTE -->
  <item name="ITEM091">
    <category>Armor</category>
    <floor_image>plate_of_lyte.png</floor_image>
    <weight>10800</weight>
  </item>
  <!-- POLEYN OF LYTE -->
  <item name="ITEM092">
    <category>Armor</category>
    <floor_image>poleyn_of_lyte.png</floor_image>
    <weight>7200</weight>
  </item>
  <!-- GREAVE OF LYTE -->
  <item name="ITEM093">
    <category>Armor</category>
    <floor_image>greave_of_lyte.png</floor_image>
    <weight>2400</weight>
  </item>
  <!-- SHIELD OF LYTE -->
  <item name="ITEM094">
    <category>Armor</category>
    <floor_image>shield_of_lyte.png</floor_image>
    <weight>5400</weight>
  </item>
  <!-- HELM OF DARC -->
  <item name="ITEM095">
    <category>Armor</category>
    <floor_image>helm_of_darc.png</floor_image>
    <weight>3500</weight>
  </item>
  <!-- PLATE OF DARC -->
  <item name="ITEM096">
    <category>Armor</category>
    <floor_image>plate_of_darc.png</floor_image>
    <weight>14100</weight>
  </item>
  <!-- POLEYN OF DARC -->
  <item name="ITEM097">
    <category>Armor</category>
    <floor_image>poleyn_of_darc.png</floor_image>
    <weight>9000</weight>
  </item>
  <!-- GREAVE OF DARC -->
  <item name="ITEM098">
    <category>Armor</category>
    <floor_image>greave_of_darc.png</floor_image>
    <weight>3100</weight>
  </item>
  <!-- SHIELD OF DARC -->
  <item name="ITEM099">
    <category>Armor</category>
    <floor_image>shield_of_darc.png</floor_image>
    <weight>7000</weight>
  </item>
  <!-- DEXHELM -->
  <item name="ITEM100">
    <category>Armor</category>
    <floor_image>dexhelm.png</floor_image>
    <weight>1400</weight>
  </item>
  <!-- FLAMEBAIN -->
  <item name="ITEM101">
    <category>Armor</category>
    <floor_image>flamebain.png</floor_image>
    <weight>5700</weight>
  </item>
  <!-- POWERTOWERS -->
  <item name="ITEM102">
    <category>Armor</category>
    <floor_image>powertowers.png</floor_image>
    <weight>8000</weight>
  </item>
  <!-- BOOTS OF SPEED -->
  <item name="ITEM103">
    <category>Armor</category>
    <floor_image>boots_of_speed.png</floor_image>
    <weight>300</weight>
  </item>
  <!-- HALTER -->
  <item name="ITEM104">
    <category>Armor</category>
    <floor_image>halter.png</floor_image>
    <weight>200</weight>
  </item>
  <!-- SCROLL -->
  <item name="ITEM105">
    <category>Scroll</category>
    <floor_image>scroll.png</floor_image>
    <weight>100</weight>
  </item>
  <!-- MON POTION -->
  <item name="ITEM106">
    <category>Potion</category>
    <floor_image>mon_potion.png</floor_image>
    <weight>300</weight>
  </item>
  <!-- UM POTION -->
  <item name="ITEM107">
    <category>Potion</category>
    <floor_image>um_potion.png</floor_image>
    <weight>300</weight>
  </item>
  <!-- DES POTION -->
  <item name="ITEM108">
    <category>Potion</category>
    <floor_image>des_potion.png</floor_image>
    <weight>300</weight>
  </item>
  <!-- VEN POTION -->
  <item name="ITEM109">
    <category>Potion</category>
    <floor_image>ven_potion.png</floor_image>
    <weight>300</weight>
  </item>
  <!-- SAR POTION -->
  <item name="ITEM110">
    <category>Potion</category>
    <floor_image>sar_potion.png</floor_image>
    <weight>300</weight>
  </item>
  <!-- ZO POTION -->
  <item name="ITEM111">
    <category>Potion</category>
    <floor_image>zo_potion.png</floor_image>
    <weight>300</weight>
  </item>
  <!-- ROS POTION -->
  <item name="ITEM112">
    <category>Potion</category>
    <floor_image>ros_potion.png</floor_image>
    <weight>300</weight>
  </item>
  <!-- KU POTION -->
  <item name="ITEM113">
    <category>Potion</category>
    <floor_image>ku_potion.png</floor_image>
    <weight>300</weight>
  </item>
  <!-- DANE POTION -->
  <item name="ITEM114">
    <category>Potion</category>
    <floor_image>dane_potion.png</floor_image>
    <weight>300</weight>
  </item>
  <!-- NETA POTION -->
  <item name="ITEM115">
    <category>Potion</category>
    <floor_image>neta_potion.png</floor_image>
    <weight>300</weight>
  </item>
  <!-- BRO POTION -->
  <item name="ITEM116">
    <category>Potion</category>
    <floor_image>bro_potion.png</floor_image>
    <weight>300</weight>
  </item>
  <!-- MA POTION -->
  <item name="ITEM117">
    <category>Potion</category>
    <floor_image>ma_potion.png</floor_image>
    <weight>300</weight>
  </item>
  <!-- YA POTION -->
  <item name="ITEM118">
    <category>Potion</category>
    <floor_image>ya_potion.png</floor_image>
    <weight>300</weight>
  </item>
  <!-- EE POTION -->
  <item name="ITEM119">
    <category>Potion</category>
    <floor_image>ee_potion.png</floor_image>
    <weight>300</weight>
  </item>
  <!-- VI POTION -->
  <item name="ITEM120">
    <category>Potion</category>
    <floor_image>vi_potion.png</floor_image>
    <weight>300</weight>
  </item>
  <!-- WATER FLASK -->
  <item name="ITEM121">
    <category>Potion</category>
    <floor_image>water_flask.png</floor_image>
    <weight>400</weight>
  </item>
  <!-- KATH BOMB -->
  <item name="ITEM122">
    <category>Potion</category>
    <floor_image>kath_bomb.png</floor_image>
    <weight>350</weight>
  </item>
  <!-- PEW BOMB -->
  <item name="ITEM123">
    <category>Potion</category>
    <floor_image>pew_bomb.png</floor_image>
    <weight>350</weight>
  </item>
  <!-- RA BOMB -->
  <item name="ITEM124">
    <category>Potion</category>
    <floor_image>ra_bomb.png</floor_image>
    <weight>350</weight>
  </item>
  <!-- FUL BOMB -->
  <item name="ITEM125">
    <category>Potion</category>
    <floor_image>ful_bomb.png</floor_image>
    <weight>350</weight>
  </item>
  <!-- EMPTY FLASK -->
  <item name="ITEM126">
    <category>Potion</category>
    <floor_image>empty_flask.png</floor_image>
    <weight>100</weight>
  </item>
  <!-- CHEST -->
  <item name="ITEM127">
    <category>Container</category>
    <floor_image>chest.png</floor_image>
    <weight>5000</weight>
    <capacity>8</capacity>
  </item>
  <!-- COMPASS -->
  <item name="ITEM128">
    <category>Misc</category>
    <floor_image>compass.png</floor_image>
    <weight>100</weight>
  </item>
  <!-- WATERSKIN -->
  <item name="ITEM129">
    <category>Misc</category>
    <floor_image>waterskin.png</floor_image>
    <weight>900</weight>
  </item>
  <!-- JEWEL SYMAL -->
  <item name="ITEM130">
    <category>Misc</category>
    <floor_image>jewel_symal.png</floor_image>
    <weight>150</weight>
  </item>
  <!-- ILLUMULET -->
  <item name="ITEM131">
    <category>Misc</category>
    <floor_image>illumulet.png</floor_image>
    <weight>150</weight>
    <light>3</light>
  </item>
  <!-- ASHES -->
  <item name="ITEM132">
    <category>Misc</category>
    <floor_image>ashes.png</floor_image>
    <weight>400</weight>
  </item>
  <!-- BONES (champion) -->
  <item name="ITEM133">
    <category>Misc</category>
    <floor_image>bones_champion.png</floor_image>
    <weight>1500</weight>
  </item>
  <!-- COPPER COIN -->
  <item name="ITEM134">
    <category>Misc</category>
    <floor_image>copper_coin.png</floor_image>
    <weight>10</weight>
  </item>
  <!-- SILVER COIN -->
  <item name="ITEM135">
    <category>Misc</category>
    <floor_image>silver_coin.png</floor_image>
    <weight>10</weight>
  </item>
  <!-- GOLD COIN -->
  <item name="ITEM136">
    <category>Misc</category>
    <floor_image>gold_coin.png</floor_image>
    <weight>10</weight>
  </item>
  <!-- IRON KEY -->
  <item name="ITEM137">
    <category>Misc</category>
    <floor_image>iron_key.png</floor_image>
    <weight>60</weight>
    <key>iron</key>
  </item>
  <!-- KEY OF B -->
  <item name="ITEM138">
    <category>Misc</category>
    <floor_image>key_of_b.png</floor_image>
    <weight>50</weight>
    <key>b</key>
  </item>
  <!-- SOLID KEY -->
  <item name="ITEM139">
    <category>Misc</category>
    <floor_image>solid_key.png</floor_image>
    <weight>80</weight>
    <key>solid</key>
  </item>
  <!-- SQUARE KEY -->
  <item name="ITEM140">
    <category>Misc</category>
    <floor_image>square_key.png</floor_image>
    <weight>60</weight>
    <key>square</key>
  </item>
  <!-- TOURQUOISE KEY -->
  <item name="ITEM141">
    <category>Misc</category>
    <floor_image>tourquoise_key.png</floor_image>
    <weight>40</weight>
    <key>turquoise</key>
  </item>
  <!-- CROSS KEY -->
  <item name="ITEM142">
    <category>Misc</category>
    <floor_image>cross_key.png</floor_image>
    <weight>50</weight>
    <key>cross</key>
  </item>
  <!-- ONYX KEY -->
  <item name="ITEM143">
    <category>Misc</category>
    <floor_image>onyx_key.png</floor_image>
    <weight>50</weight>
    <key>onyx</key>
  </item>
  <!-- SKELETON KEY -->
  <item name="ITEM144">
    <category>Misc</category>
    <floor_image>skeleton_key.png</floor_image>
    <weight>30</weight>
    <key>skeleton</key>
  </item>
  <!-- GOLD KEY -->
  <item name="ITEM145">
    <category>Misc</category>
    <floor_image>gold_key.png</floor_image>
    <weight>90</weight>
    <key>gold</key>
  </item>
  <!-- WINGED KEY -->
  <item name="ITEM146">
    <category>Misc</category>
    <floor_image>winged_key.png</floor_image>
    <weight>50</weight>
    <key>winged</key>
  </item>
  <!-- TOPAZ KEY -->
  <item name="ITEM147">
    <category>Misc</category>
    <floor_image>topaz_key.png</floor_image>
    <weight>60</weight>
    <key>topaz</key>
  </item>
  <!-- SAPPHIRE KEY -->
  <item name="ITEM148">
    <category>Misc</category>
    <floor_image>sapphire_key.png</floor_image>
    <weight>60</weight>
    <key>sapphire</key>
  </item>
  <!-- EMERALD KEY -->
  <item name="ITEM149">
    <category>Misc</category>
    <floor_image>emerald_key.png</floor_image>
    <weight>60</weight>
    <key>emerald</key>
  </item>
  <!-- RUBY KEY -->
  <item name="ITEM150">
    <category>Misc</category>
    <floor_image>ruby_key.png</floor_image>
    <weight>60</weight>
    <key>ruby</key>
  </item>
  <!-- RA KEY -->
  <item name="ITEM151">
    <category>Misc</category>
    <floor_image>ra_key.png</floor_image>
    <weight>70</weight>
    <key>ra</key>
  </item>
  <!-- MASTER KEY -->
  <item name="ITEM152">
    <category>Misc</category>
    <floor_image>master_key.png</floor_image>
    <weight>90</weight>
    <key>master</key>
  </item>
  <!-- BOULDER -->
  <item name="ITEM153">
    <category>Misc</category>
    <floor_image>boulder.png</floor_image>
    <weight>8100</weight>
  </item>
  <!-- BLUE GEM -->
  <item name="ITEM154">
    <category>Misc</category>
    <floor_image>blue_gem.png</floor_image>
    <weight>40</weight>
  </item>
  <!-- ORANGE GEM -->
  <item name="ITEM155">
    <category>Misc</category>
    <floor_image>orange_gem.png</floor_image>
    <weight>40</weight>
  </item>
  <!-- GREEN GEM -->
  <item name="ITEM156">
    <category>Misc</category>
    <floor_image>green_gem.png</floor_image>
    <weight>40</weight>
  </item>
  <!-- APPLE -->
  <item name="ITEM157">
    <category>Misc</category>
    <floor_image>apple.png</floor_image>
    <weight>200</weight>
  </item>
  <!-- CORN -->
  <item name="ITEM158">
    <category>Misc</category>
    <floor_image>corn.png</floor_image>
    <weight>300</weight>
  </item>
  <!-- BREAD -->
  <item name="ITEM159">
    <category>Misc</category>
    <floor_image>bread.png</floor_image>
    <weight>400</weight>
  </item>
  <!-- CHEESE -->
  <item name="ITEM160">
    <category>Misc</category>
    <floor_image>cheese.png</floor_image>
    <weight>800</weight>
  </item>
  <!-- SCREAMER SLICE -->
  <item name="ITEM161">
    <category>Misc</category>
    <floor_image>screamer_slice.png</floor_image>
    <weight>500</weight>
  </item>
  <!-- WORM ROUND -->
  <item name="ITEM162">
    <category>Misc</category>
    <floor_image>worm_round.png</floor_image>
    <weight>1100</weight>
  </item>
  <!-- DRUMSTICK -->
  <item name="ITEM163">
    <category>Misc</category>
    <floor_image>drumstick.png</floor_image>
    <weight>400</weight>
  </item>
  <!-- DRAGON STEAK -->
  <item name="ITEM164">
    <category>Misc</category>
    <floor_image>dragon_steak.png</floor_image>
    <weight>900</weight>
  </item>
  <!-- GEM OF AGES -->
  <item name="ITEM165">
    <category>Misc</category>
    <floor_image>gem_of_ages.png</floor_image>
    <weight>150</weight>
  </item>
  <!-- EKKHARD CROSS -->
  <item name="ITEM166">
    <category>Misc</category>
    <floor_image>ekkhard_cross.png</floor_image>
    <weight>190</weight>
  </item>
  <!-- MOONSTONE -->
  <item name="ITEM167">
    <category>Misc</category>
    <floor_image>moonstone.png</floor_image>
    <weight>120</weight>
  </item>
  <!-- THE HELLION -->
  <item name="ITEM168">
    <category>Misc</category>
    <floor_image>the_hellion.png</floor_image>
    <weight>180</weight>
  </item>
  <!-- PENDANT FERAL -->
  <item name="ITEM169">
    <category>Misc</category>
    <floor_image>pendant_feral.png</floor_image>
    <weight>120</weight>
  </item>
  <!-- MAGICAL BOX (blue) -->
  <item name="ITEM170">
    <category>Misc</category>
    <floor_image>magical_box_blue.png</floor_image>
    <weight>600</weight>
  </item>
  <!-- MAGICAL BOX (green) -->
  <item name="ITEM171">
    <category>Misc</category>
    <floor_image>magical_box_green.png</floor_image>
    <weight>600</weight>
  </item>
  <!-- MIRROR OF DAWN -->
  <item name="ITEM172">
    <category>Misc</category>
    <floor_image>mirror_of_dawn.png</floor_image>
    <weight>300</weight>
  </item>
  <!-- ROPE -->
  <item name="ITEM173">
    <category>Misc</category>
    <floor_image>rope.png</floor_image>
    <weight>1000</weight>
  </item>
  <!-- RABBIT'S FOOT -->
  <item name="ITEM174">
    <category>Misc</category>
    <floor_image>rabbits_foot.png</floor_image>
    <weight>50</weight>
  </item>
  <!-- CORBAMITE -->
  <item name="ITEM175">
    <category>Misc</category>
    <floor_image>corbamite.png</floor_image>
    <weight>900</weight>
  </item>
  <!-- CHOKER -->
  <item name="ITEM176">
    <category>Misc</category>
    <floor_image>choker.png</floor_image>
    <weight>100</weight>
  </item>
  <!-- LOCK PICKS -->
  <item name="ITEM177">
    <category>Misc</category>
    <floor_image>lock_picks.png</floor_image>
    <weight>100</weight>
  </item>
  <!-- MAGNIFIER -->
  <item name="ITEM178">
    <category>Misc</category>
    <floor_image>magnifier.png</floor_image>
    <weight>200</weight>
  </item>
  <!-- ZOKATHRA SPELL -->
  <item name="ITEM179">
    <category>Misc</category>
    <floor_image>zokathra_spell.png</floor_image>
    <weight>1</weight>
  </item>
  <!-- BONES -->
  <item name="ITEM180">
    <category>Misc</category>
    <floor_image>bones.png</floor_image>
    <weight>800</weight>
  </item>
</items>
