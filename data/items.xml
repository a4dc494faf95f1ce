<?xml version="1.0" encoding="utf-8"?>
<items>
  <!-- EYE OF TIME -->
  <item name="ITEM001">
    <category>Weapon</category>
    <floor_image>00W_Ring.png</floor_image>
    <weight>10</weight>
    <description>A ring whose stone seems to blink, very slowly.</description>
    <use verb="Rub" charges="3" effect="speed" ticks="1800" say="The eye opens, and the world slows."/>
    <sound>item_coin</sound>
  </item>
  <!-- STORMRING -->
  <item name="ITEM002">
    <category>Weapon</category>
    <floor_image>stormring.png</floor_image>
    <weight>10</weight>
    <description>The air about it smells of coming rain.</description>
    <sound>item_coin</sound>
  </item>
  <!-- TORCH -->
  <item name="ITEM003">
    <category>Weapon</category>
    <floor_image>torch.png</floor_image>
    <weight>1100</weight>
    <light>4</light>
    <description>Pitch and rag that never seem to burn away.</description>
    <sound>item_wood</sound>
  </item>
  <!-- FLAMITT -->
  <item name="ITEM004">
    <category>Weapon</category>
    <floor_image>flamitt.png</floor_image>
    <weight>1200</weight>
    <description>A glove of scales, still warm inside.</description>
  </item>
  <!-- STAFF OF CLAWS -->
  <item name="ITEM005">
    <category>Weapon</category>
    <floor_image>staff_of_claws.png</floor_image>
    <weight>1100</weight>
    <description>Its head is a fist of curved talons.</description>
    <force>2</force>
    <sound>item_wood</sound>
  </item>
  <!-- BOLT BLADE -->
  <item name="ITEM006">
    <category>Weapon</category>
    <floor_image>bolt_blade.png</floor_image>
    <weight>3000</weight>
    <description>The blade zigzags like a stroke of lightning.</description>
    <force>3</force>
  </item>
  <!-- FURY -->
  <item name="ITEM007">
    <category>Weapon</category>
    <floor_image>fury.png</floor_image>
    <weight>4700</weight>
    <description>A red blade that hums when it is drawn.</description>
    <force>4</force>
  </item>
  <!-- THE FIRESTAFF -->
  <item name="ITEM008">
    <category>Weapon</category>
    <floor_image>the_firestaff.png</floor_image>
    <weight>2400</weight>
    <light>3</light>
    <description>A steady glow runs the length of the shaft.</description>
    <force>6</force>
  </item>
  <!-- DAGGER -->
  <item name="ITEM009">
    <category>Weapon</category>
    <floor_image>dagger.png</floor_image>
    <weight>500</weight>
    <description>Short, plain and sharp enough for an apple.</description>
    <force>1</force>
  </item>
  <!-- FALCHION -->
  <item name="ITEM010">
    <category>Weapon</category>
    <floor_image>falchion.png</floor_image>
    <weight>3300</weight>
    <description>One broad edge, heavier towards the point.</description>
    <force>2</force>
  </item>
  <!-- SWORD -->
  <item name="ITEM011">
    <category>Weapon</category>
    <floor_image>sword.png</floor_image>
    <weight>3200</weight>
    <description>A soldier's sword, nicked from honest use.</description>
    <force>2</force>
  </item>
  <!-- RAPIER -->
  <item name="ITEM012">
    <category>Weapon</category>
    <floor_image>rapier.png</floor_image>
    <weight>2600</weight>
    <description>Thin as a reed, and nearly as springy.</description>
    <force>1</force>
  </item>
  <!-- SABRE -->
  <item name="ITEM013">
    <category>Weapon</category>
    <floor_image>sabre.png</floor_image>
    <weight>3500</weight>
    <description>Curved for a rider, though no horse comes here.</description>
    <force>2</force>
  </item>
  <!-- SAMURAI SWORD -->
  <item name="ITEM014">
    <category>Weapon</category>
    <floor_image>samurai_sword.png</floor_image>
    <weight>3600</weight>
    <description>Folded steel with a ripple along the edge.</description>
    <force>2</force>
  </item>
  <!-- DELTA -->
  <item name="ITEM015">
    <category>Weapon</category>
    <floor_image>delta.png</floor_image>
    <weight>3300</weight>
    <description>Wide at the hilt, and narrowing to a needle.</description>
    <force>2</force>
  </item>
  <!-- DIAMOND EDGE -->
  <item name="ITEM016">
    <category>Weapon</category>
    <floor_image>diamond_edge.png</floor_image>
    <weight>3700</weight>
    <description>Its edge throws little sparks of colour.</description>
    <force>4</force>
  </item>
  <!-- VORPAL BLADE -->
  <item name="ITEM017">
    <category>Weapon</category>
    <floor_image>vorpal_blade.png</floor_image>
    <weight>3000</weight>
    <description>It makes no sound as it cuts the air.</description>
    <force>4</force>
  </item>
  <!-- THE INQUISITOR -->
  <item name="ITEM018">
    <category>Weapon</category>
    <floor_image>the_inquisitor.png</floor_image>
    <weight>3900</weight>
    <description>A long, stern sword that has never been wrong.</description>
    <force>4</force>
  </item>
  <!-- AXE -->
  <item name="ITEM019">
    <category>Weapon</category>
    <floor_image>axe.png</floor_image>
    <weight>4300</weight>
    <description>Good for firewood, and for wooden doors.</description>
    <force>4</force>
  </item>
  <!-- HARDCLEAVE -->
  <item name="ITEM020">
    <category>Weapon</category>
    <floor_image>hardcleave.png</floor_image>
    <weight>5800</weight>
    <description>An axe with a head like a half moon.</description>
    <force>6</force>
  </item>
  <!-- MACE -->
  <item name="ITEM021">
    <category>Weapon</category>
    <floor_image>mace.png</floor_image>
    <weight>3100</weight>
    <description>An iron knob on an ash handle.</description>
    <force>3</force>
  </item>
  <!-- MACE OF ORDER -->
  <item name="ITEM022">
    <category>Weapon</category>
    <floor_image>mace_of_order.png</floor_image>
    <weight>4100</weight>
    <description>Every flange is exactly like the next.</description>
    <force>5</force>
  </item>
  <!-- MORNINGSTAR -->
  <item name="ITEM023">
    <category>Weapon</category>
    <floor_image>morningstar.png</floor_image>
    <weight>5000</weight>
    <description>A spiked ball on a chain. Mind your ankles.</description>
    <force>4</force>
  </item>
  <!-- CLUB -->
  <item name="ITEM024">
    <category>Weapon</category>
    <floor_image>club.png</floor_image>
    <weight>3600</weight>
    <description>Somebody liked the look of this branch.</description>
    <force>2</force>
    <sound>item_wood</sound>
  </item>
  <!-- STONE CLUB -->
  <item name="ITEM025">
    <category>Weapon</category>
    <floor_image>stone_club.png</floor_image>
    <weight>5900</weight>
    <description>A boulder lashed to a stick, and no more subtle.</description>
    <force>4</force>
    <sound>item_stone</sound>
  </item>
  <!-- BOW -->
  <item name="ITEM026">
    <category>Weapon</category>
    <floor_image>bow.png</floor_image>
    <weight>1000</weight>
    <description>Yew, well oiled. The string has gone slack.</description>
    <sound>item_wood</sound>
  </item>
  <!-- CROSSBOW -->
  <item name="ITEM027">
    <category>Weapon</category>
    <floor_image>crossbow.png</floor_image>
    <weight>2800</weight>
    <description>The crank has rusted at half draw.</description>
    <sound>item_wood</sound>
  </item>
  <!-- ARROW -->
  <item name="ITEM028">
    <category>Weapon</category>
    <floor_image>arrow.png</floor_image>
    <weight>200</weight>
    <description>Goose feathers and a bent iron tip.</description>
    <sound>item_wood</sound>
  </item>
  <!-- SLAYER -->
  <item name="ITEM029">
    <category>Weapon</category>
    <floor_image>slayer.png</floor_image>
    <weight>200</weight>
    <description>A black arrow with a name scratched off it.</description>
    <sound>item_wood</sound>
  </item>
  <!-- SLING -->
  <item name="ITEM030">
    <category>Weapon</category>
    <floor_image>sling.png</floor_image>
    <weight>190</weight>
    <description>A leather cup on two frayed cords.</description>
    <sound>item_cloth</sound>
  </item>
  <!-- ROCK -->
  <item name="ITEM031">
    <category>Weapon</category>
    <floor_image>rock.png</floor_image>
    <weight>1000</weight>
    <description>It fits the hand, and flies well.</description>
    <force>1</force>
    <sound>item_stone</sound>
  </item>
  <!-- POISON DART -->
  <item name="ITEM032">
    <category>Weapon</category>
    <floor_image>poison_dart.png</floor_image>
    <weight>100</weight>
    <description>The green stain on its point has long dried.</description>
    <sound>item_coin</sound>
  </item>
  <!-- THROWING STAR -->
  <item name="ITEM033">
    <category>Weapon</category>
    <floor_image>throwing_star.png</floor_image>
    <weight>100</weight>
    <description>Four points, and no safe way to hold it.</description>
  </item>
  <!-- STICK -->
  <item name="ITEM034">
    <category>Weapon</category>
    <floor_image>stick.png</floor_image>
    <weight>800</weight>
    <description>Dry and light. A dog would be delighted.</description>
    <sound>item_wood</sound>
  </item>
  <!-- STAFF -->
  <item name="ITEM035">
    <category>Weapon</category>
    <floor_image>staff.png</floor_image>
    <weight>2600</weight>
    <description>Worn smooth where a hand has leaned on it.</description>
    <force>1</force>
    <sound>item_wood</sound>
  </item>
  <!-- WAND -->
  <item name="ITEM036">
    <category>Weapon</category>
    <floor_image>wand.png</floor_image>
    <weight>100</weight>
    <description>It tugs towards hidden things. Give it a wave.</description>
    <use verb="Wave" charges="5" effect="secrets" ticks="1800" say="The wand quivers at every hidden thing."/>
    <sound>item_wood</sound>
  </item>
  <!-- TEOWAND -->
  <item name="ITEM037">
    <category>Weapon</category>
    <floor_image>teowand.png</floor_image>
    <weight>200</weight>
    <description>A slim wand that remembers every passage.</description>
    <use verb="Wave" charges="5" effect="map" ticks="3600" say="It traces the whole level in the air."/>
    <sound>item_wood</sound>
  </item>
  <!-- YEW STAFF -->
  <item name="ITEM038">
    <category>Weapon</category>
    <floor_image>yew_staff.png</floor_image>
    <weight>3500</weight>
    <description>Red wood that will outlast the walls.</description>
    <sound>item_wood</sound>
  </item>
  <!-- STAFF OF MANAR -->
  <item name="ITEM039">
    <category>Weapon</category>
    <floor_image>staff_of_manar.png</floor_image>
    <weight>2900</weight>
    <description>Its crystal gathers whatever light there is.</description>
    <use verb="Raise" charges="5" effect="night-sight" ticks="3600" say="The crystal lends you its light."/>
    <sound>item_wood</sound>
  </item>
  <!-- SNAKE STAFF -->
  <item name="ITEM040">
    <category>Weapon</category>
    <floor_image>snake_staff.png</floor_image>
    <weight>2100</weight>
    <description>The carved snake is never quite where it was.</description>
    <sound>item_wood</sound>
  </item>
  <!-- THE CONDUIT -->
  <item name="ITEM041">
    <category>Weapon</category>
    <floor_image>the_conduit.png</floor_image>
    <weight>3300</weight>
    <description>A tingle runs up it from the floor.</description>
  </item>
  <!-- DRAGON SPIT -->
  <item name="ITEM042">
    <category>Weapon</category>
    <floor_image>dragon_spit.png</floor_image>
    <weight>800</weight>
    <description>Scorched black at one end, and smelling of it.</description>
  </item>
  <!-- SCEPTRE OF LYF -->
  <item name="ITEM043">
    <category>Weapon</category>
    <floor_image>sceptre_of_lyf.png</floor_image>
    <weight>1800</weight>
    <description>Small green leaves still sprout from the gold.</description>
  </item>
  <!-- HORN OF FEAR -->
  <item name="ITEM044">
    <category>Weapon</category>
    <floor_image>horn_of_fear.png</floor_image>
    <weight>800</weight>
    <description>A war horn, with tooth marks on the rim.</description>
    <use verb="Blow" say="The note rolls away down the passages. Nothing answers."/>
    <sound>item_bone</sound>
  </item>
  <!-- SPEEDBOW -->
  <item name="ITEM045">
    <category>Weapon</category>
    <floor_image>speedbow.png</floor_image>
    <weight>3000</weight>
    <description>So light that it seems eager to be off.</description>
    <sound>item_wood</sound>
  </item>
  <!-- THE FIRESTAFF (complete) -->
  <item name="ITEM046">
    <category>Weapon</category>
    <floor_image>the_firestaff_complete.png</floor_image>
    <weight>3600</weight>
    <light>3</light>
    <description>Whole at last, and bright as a hearth.</description>
    <force>8</force>
  </item>
  <!-- CAPE -->
  <item name="ITEM047">
    <category>Armor</category>
    <floor_image>cape.png</floor_image>
    <weight>300</weight>
    <description>Thin wool, with a clasp in the shape of a leaf.</description>
    <sound>item_cloth</sound>
  </item>
  <!-- CLOAK OF NIGHT -->
  <item name="ITEM048">
    <category>Armor</category>
    <floor_image>cloak_of_night.png</floor_image>
    <weight>400</weight>
    <description>The dark looks thinner from under its hood.</description>
    <effect opt_in="true">night-sight</effect>
    <sound>item_cloth</sound>
  </item>
  <!-- BARBARIAN HIDE -->
  <item name="ITEM049">
    <category>Armor</category>
    <floor_image>barbarian_hide.png</floor_image>
    <weight>900</weight>
    <description>The beast that wore it first was bigger than you.</description>
    <sound>item_cloth</sound>
  </item>
  <!-- SANDALS -->
  <item name="ITEM050">
    <category>Armor</category>
    <floor_image>sandals.png</floor_image>
    <weight>600</weight>
    <description>Two soles and a good deal of string.</description>
    <sound>item_cloth</sound>
  </item>
  <!-- LEATHER BOOTS -->
  <item name="ITEM051">
    <category>Armor</category>
    <floor_image>leather_boots.png</floor_image>
    <weight>1600</weight>
    <description>Stout, and somebody else's size.</description>
    <sound>item_cloth</sound>
  </item>
  <!-- ROBE (body) -->
  <item name="ITEM052">
    <category>Armor</category>
    <floor_image>robe_body.png</floor_image>
    <weight>400</weight>
    <description>The upper half of a plain brown habit.</description>
    <sound>item_cloth</sound>
  </item>
  <!-- ROBE (legs) -->
  <item name="ITEM053">
    <category>Armor</category>
    <floor_image>robe_legs.png</floor_image>
    <weight>400</weight>
    <description>The skirts of a habit, muddy at the hem.</description>
    <sound>item_cloth</sound>
  </item>
  <!-- FINE ROBE (body) -->
  <item name="ITEM054">
    <category>Armor</category>
    <floor_image>fine_robe_body.png</floor_image>
    <weight>300</weight>
    <description>Soft cloth, with gold thread at the cuffs.</description>
    <sound>item_cloth</sound>
  </item>
  <!-- FINE ROBE (legs) -->
  <item name="ITEM055">
    <category>Armor</category>
    <floor_image>fine_robe_legs.png</floor_image>
    <weight>300</weight>
    <description>It sweeps the floor, and shows it.</description>
    <sound>item_cloth</sound>
  </item>
  <!-- KIRTLE -->
  <item name="ITEM056">
    <category>Armor</category>
    <floor_image>kirtle.png</floor_image>
    <weight>400</weight>
    <description>A long gown, mended at both elbows.</description>
    <sound>item_cloth</sound>
  </item>
  <!-- SILK SHIRT -->
  <item name="ITEM057">
    <category>Armor</category>
    <floor_image>silk_shirt.png</floor_image>
    <weight>200</weight>
    <description>It weighs less than the dust on it.</description>
    <sound>item_cloth</sound>
  </item>
  <!-- TABARD -->
  <item name="ITEM058">
    <category>Armor</category>
    <floor_image>tabard.png</floor_image>
    <weight>400</weight>
    <description>The colours of a house that nobody remembers.</description>
    <sound>item_cloth</sound>
  </item>
  <!-- GUNNA -->
  <item name="ITEM059">
    <category>Armor</category>
    <floor_image>gunna.png</floor_image>
    <weight>500</weight>
    <description>A heavy skirt for cold stone floors.</description>
    <sound>item_cloth</sound>
  </item>
  <!-- ELVEN DOUBLET -->
  <item name="ITEM060">
    <category>Armor</category>
    <floor_image>elven_doublet.png</floor_image>
    <weight>300</weight>
    <description>Stitched so finely that no seam shows.</description>
    <sound>item_cloth</sound>
  </item>
  <!-- ELVEN HUKE -->
  <item name="ITEM061">
    <category>Armor</category>
    <floor_image>elven_huke.png</floor_image>
    <weight>300</weight>
    <description>Forest green, and dry however damp the air.</description>
    <sound>item_cloth</sound>
  </item>
  <!-- ELVEN BOOTS -->
  <item name="ITEM062">
    <category>Armor</category>
    <floor_image>elven_boots.png</floor_image>
    <weight>400</weight>
    <description>They leave no print, and know no weariness.</description>
    <effect opt_in="true">speed</effect>
    <sound>item_cloth</sound>
  </item>
  <!-- LEATHER JERKIN -->
  <item name="ITEM063">
    <category>Armor</category>
    <floor_image>leather_jerkin.png</floor_image>
    <weight>600</weight>
    <description>Boiled hard, and laced up the front.</description>
    <sound>item_cloth</sound>
  </item>
  <!-- LEATHER PANTS -->
  <item name="ITEM064">
    <category>Armor</category>
    <floor_image>leather_pants.png</floor_image>
    <weight>800</weight>
    <description>They creak at every step.</description>
    <sound>item_cloth</sound>
  </item>
  <!-- SUEDE BOOTS -->
  <item name="ITEM065">
    <category>Armor</category>
    <floor_image>suede_boots.png</floor_image>
    <weight>1400</weight>
    <description>Soft boots that dislike puddles.</description>
    <sound>item_cloth</sound>
  </item>
  <!-- BLUE PANTS -->
  <item name="ITEM066">
    <category>Armor</category>
    <floor_image>blue_pants.png</floor_image>
    <weight>600</weight>
    <description>The dye comes off on your fingers.</description>
    <sound>item_cloth</sound>
  </item>
  <!-- TUNIC -->
  <item name="ITEM067">
    <category>Armor</category>
    <floor_image>tunic.png</floor_image>
    <weight>500</weight>
    <description>One size, and it fits nobody.</description>
    <sound>item_cloth</sound>
  </item>
  <!-- GHI -->
  <item name="ITEM068">
    <category>Armor</category>
    <floor_image>ghi.png</floor_image>
    <weight>500</weight>
    <description>A wrestler's jacket of thick white cotton.</description>
    <sound>item_cloth</sound>
  </item>
  <!-- GHI TROUSERS -->
  <item name="ITEM069">
    <category>Armor</category>
    <floor_image>ghi_trousers.png</floor_image>
    <weight>500</weight>
    <description>Loose at the knee, for kicking.</description>
    <sound>item_cloth</sound>
  </item>
  <!-- CALISTA -->
  <item name="ITEM070">
    <category>Armor</category>
    <floor_image>calista.png</floor_image>
    <weight>400</weight>
    <description>A slender circlet for a slender head.</description>
    <sound>item_cloth</sound>
  </item>
  <!-- CROWN OF NERRA -->
  <item name="ITEM071">
    <category>Armor</category>
    <floor_image>crown_of_nerra.png</floor_image>
    <weight>600</weight>
    <description>The last Warden wore it, and never slept well.</description>
  </item>
  <!-- BEZERKER HELM -->
  <item name="ITEM072">
    <category>Armor</category>
    <floor_image>bezerker_helm.png</floor_image>
    <weight>1100</weight>
    <description>The horns catch on every doorway.</description>
  </item>
  <!-- HELMET -->
  <item name="ITEM073">
    <category>Armor</category>
    <floor_image>helmet.png</floor_image>
    <weight>1400</weight>
    <description>A steel cap with one deep dent.</description>
  </item>
  <!-- BASINET -->
  <item name="ITEM074">
    <category>Armor</category>
    <floor_image>basinet.png</floor_image>
    <weight>1500</weight>
    <description>Pointed on top, so that blows slide off.</description>
  </item>
  <!-- BUCKLER -->
  <item name="ITEM075">
    <category>Armor</category>
    <floor_image>buckler.png</floor_image>
    <weight>1100</weight>
    <description>A shield no bigger than a dinner plate.</description>
  </item>
  <!-- HIDE SHIELD -->
  <item name="ITEM076">
    <category>Armor</category>
    <floor_image>hide_shield.png</floor_image>
    <weight>1000</weight>
    <description>Stretched on a frame, it would make a fair drum.</description>
    <sound>item_cloth</sound>
  </item>
  <!-- WOODEN SHIELD -->
  <item name="ITEM077">
    <category>Armor</category>
    <floor_image>wooden_shield.png</floor_image>
    <weight>1400</weight>
    <description>Three planks and an iron boss.</description>
    <sound>item_wood</sound>
  </item>
  <!-- SMALL SHIELD -->
  <item name="ITEM078">
    <category>Armor</category>
    <floor_image>small_shield.png</floor_image>
    <weight>2100</weight>
    <description>Its paint has been scraped down to the metal.</description>
  </item>
  <!-- MAIL AKETON -->
  <item name="ITEM079">
    <category>Armor</category>
    <floor_image>mail_aketon.png</floor_image>
    <weight>5500</weight>
    <description>Thousands of rings, each closed by hand.</description>
  </item>
  <!-- LEG MAIL -->
  <item name="ITEM080">
    <category>Armor</category>
    <floor_image>leg_mail.png</floor_image>
    <weight>5300</weight>
    <description>Like wading, but on dry land.</description>
  </item>
  <!-- MITHRAL AKETON -->
  <item name="ITEM081">
    <category>Armor</category>
    <floor_image>mithral_aketon.png</floor_image>
    <weight>4200</weight>
    <description>It shines like water, and weighs about as much.</description>
  </item>
  <!-- MITHRAL MAIL -->
  <item name="ITEM082">
    <category>Armor</category>
    <floor_image>mithral_mail.png</floor_image>
    <weight>4100</weight>
    <description>Leggings that chime softly as they move.</description>
  </item>
  <!-- CASQUE 'N COIF -->
  <item name="ITEM083">
    <category>Armor</category>
    <floor_image>casque_n_coif.png</floor_image>
    <weight>1600</weight>
    <description>A helmet with a curtain of mail.</description>
  </item>
  <!-- HOSEN -->
  <item name="ITEM084">
    <category>Armor</category>
    <floor_image>hosen.png</floor_image>
    <weight>1600</weight>
    <description>Socks of iron rings. Best worn over others.</description>
  </item>
  <!-- ARMET -->
  <item name="ITEM085">
    <category>Armor</category>
    <floor_image>armet.png</floor_image>
    <weight>1900</weight>
    <description>The visor shuts with a snap.</description>
  </item>
  <!-- TORSO PLATE -->
  <item name="ITEM086">
    <category>Armor</category>
    <floor_image>torso_plate.png</floor_image>
    <weight>12000</weight>
    <description>It stands up by itself.</description>
  </item>
  <!-- LEG PLATE -->
  <item name="ITEM087">
    <category>Armor</category>
    <floor_image>leg_plate.png</floor_image>
    <weight>8000</weight>
    <description>The knees want oiling.</description>
  </item>
  <!-- FOOT PLATE -->
  <item name="ITEM088">
    <category>Armor</category>
    <floor_image>foot_plate.png</floor_image>
    <weight>2800</weight>
    <description>Nobody ever crept up on anybody in these.</description>
  </item>
  <!-- LARGE SHIELD -->
  <item name="ITEM089">
    <category>Armor</category>
    <floor_image>large_shield.png</floor_image>
    <weight>6400</weight>
    <description>Tall enough to hide behind, or sleep under.</description>
  </item>
  <!-- HELM OF LYTE -->
  <item name="ITEM090">
    <category>Armor</category>
    <floor_image>helm_of_lyte.png</floor_image>
    <weight>1700</weight>
    <description>Through its visor, the dark is only dusk.</description>
    <effect opt_in="true">night-sight</effect>
  </item>
  <!-- PLATE OF LYTE -->
  <item name="ITEM091">
    <category>Armor</category>
    <floor_image>plate_of_lyte.png</floor_image>
    <weight>10800</weight>
    <description>White steel that no rust has touched.</description>
  </item>
  <!-- POLEYN OF LYTE -->
  <item name="ITEM092">
    <category>Armor</category>
    <floor_image>poleyn_of_lyte.png</floor_image>
    <weight>7200</weight>
    <description>Bright knee guards, light as eggshell.</description>
  </item>
  <!-- GREAVE OF LYTE -->
  <item name="ITEM093">
    <category>Armor</category>
    <floor_image>greave_of_lyte.png</floor_image>
    <weight>2400</weight>
    <description>They gleam even when caked in mud.</description>
  </item>
  <!-- SHIELD OF LYTE -->
  <item name="ITEM094">
    <category>Armor</category>
    <floor_image>shield_of_lyte.png</floor_image>
    <weight>5400</weight>
    <description>It shows your face a little braver than it is.</description>
  </item>
  <!-- HELM OF DARC -->
  <item name="ITEM095">
    <category>Armor</category>
    <floor_image>helm_of_darc.png</floor_image>
    <weight>3500</weight>
    <description>Voices sound far away inside it.</description>
  </item>
  <!-- PLATE OF DARC -->
  <item name="ITEM096">
    <category>Armor</category>
    <floor_image>plate_of_darc.png</floor_image>
    <weight>14100</weight>
    <description>Black steel, cold in any weather.</description>
  </item>
  <!-- POLEYN OF DARC -->
  <item name="ITEM097">
    <category>Armor</category>
    <floor_image>poleyn_of_darc.png</floor_image>
    <weight>9000</weight>
    <description>The joints move without a whisper.</description>
  </item>
  <!-- GREAVE OF DARC -->
  <item name="ITEM098">
    <category>Armor</category>
    <floor_image>greave_of_darc.png</floor_image>
    <weight>3100</weight>
    <description>They seem to stand in their own shadow.</description>
  </item>
  <!-- SHIELD OF DARC -->
  <item name="ITEM099">
    <category>Armor</category>
    <floor_image>shield_of_darc.png</floor_image>
    <weight>7000</weight>
    <description>Nothing at all is reflected in it.</description>
  </item>
  <!-- DEXHELM -->
  <item name="ITEM100">
    <category>Armor</category>
    <floor_image>dexhelm.png</floor_image>
    <weight>1400</weight>
    <description>Things look slower from beneath its brim.</description>
    <effect opt_in="true">speed</effect>
  </item>
  <!-- FLAMEBAIN -->
  <item name="ITEM101">
    <category>Armor</category>
    <floor_image>flamebain.png</floor_image>
    <weight>5700</weight>
    <description>Mail that stays cool beside any fire.</description>
  </item>
  <!-- POWERTOWERS -->
  <item name="ITEM102">
    <category>Armor</category>
    <floor_image>powertowers.png</floor_image>
    <weight>8000</weight>
    <description>Great leg guards, built like a gatehouse.</description>
  </item>
  <!-- BOOTS OF SPEED -->
  <item name="ITEM103">
    <category>Armor</category>
    <floor_image>boots_of_speed.png</floor_image>
    <weight>300</weight>
    <description>They fidget, even with nobody in them.</description>
    <effect opt_in="true">speed</effect>
    <sound>item_cloth</sound>
  </item>
  <!-- HALTER -->
  <item name="ITEM104">
    <category>Armor</category>
    <floor_image>halter.png</floor_image>
    <weight>200</weight>
    <description>More strap than garment.</description>
    <sound>item_cloth</sound>
  </item>
  <!-- SCROLL -->
  <item name="ITEM105">
    <category>Scroll</category>
    <floor_image>scroll.png</floor_image>
    <weight>100</weight>
    <description>A roll of parchment, soft with handling.</description>
  </item>
  <!-- MON POTION -->
  <item name="ITEM106">
    <category>Potion</category>
    <floor_image>mon_potion.png</floor_image>
    <weight>300</weight>
    <description>Golden and fizzy. It makes the feet itch.</description>
    <use verb="Drink" becomes="ITEM126" effect="speed" ticks="3600" say="Your feet can hardly wait."/>
  </item>
  <!-- UM POTION -->
  <item name="ITEM107">
    <category>Potion</category>
    <floor_image>um_potion.png</floor_image>
    <weight>300</weight>
    <description>Sea green, and it smells of old maps.</description>
    <use verb="Drink" becomes="ITEM126" effect="map" ticks="3600" say="The whole level unrolls in your mind."/>
  </item>
  <!-- DES POTION -->
  <item name="ITEM108">
    <category>Potion</category>
    <floor_image>des_potion.png</floor_image>
    <weight>300</weight>
    <description>Violet, and blacker the longer you look.</description>
    <use verb="Drink" becomes="ITEM126" effect="secrets" ticks="3600" say="What is false grows thin."/>
  </item>
  <!-- VEN POTION -->
  <item name="ITEM109">
    <category>Potion</category>
    <floor_image>ven_potion.png</floor_image>
    <weight>300</weight>
    <description>Bright green. Nothing that colour is good for you.</description>
    <use verb="Pour" becomes="ITEM126" say="You think better of it, and pour it away."/>
  </item>
  <!-- SAR POTION -->
  <item name="ITEM110">
    <category>Potion</category>
    <floor_image>sar_potion.png</floor_image>
    <weight>300</weight>
    <description>Thick as ink, and made from owls' feathers.</description>
    <use verb="Drink" becomes="ITEM126" effect="night-sight" ticks="3600" say="The shadows draw back."/>
  </item>
  <!-- ZO POTION -->
  <item name="ITEM111">
    <category>Potion</category>
    <floor_image>zo_potion.png</floor_image>
    <weight>300</weight>
    <description>Pink fumes curl round the edges of things.</description>
    <use verb="Drink" becomes="ITEM126" effect="secrets" ticks="3600" say="Fumes cling to every hidden seam."/>
  </item>
  <!-- ROS POTION -->
  <item name="ITEM112">
    <category>Potion</category>
    <floor_image>ros_potion.png</floor_image>
    <weight>300</weight>
    <description>Rosy and quick. It will not lie still.</description>
    <use verb="Drink" becomes="ITEM126" effect="speed" ticks="3600" say="Your heart races, and so do you."/>
  </item>
  <!-- KU POTION -->
  <item name="ITEM113">
    <category>Potion</category>
    <floor_image>ku_potion.png</floor_image>
    <weight>300</weight>
    <description>Hot as pepper. It gives the fingers a fierce grip.</description>
    <use verb="Drink" becomes="ITEM126" effect="climbing" ticks="3600" say="You could climb down any pit, and up again."/>
  </item>
  <!-- DANE POTION -->
  <item name="ITEM114">
    <category>Potion</category>
    <floor_image>dane_potion.png</floor_image>
    <weight>300</weight>
    <description>Deep blue. One sip, and the walls make sense.</description>
    <use verb="Drink" becomes="ITEM126" effect="map" ticks="3600" say="You know where every passage goes."/>
  </item>
  <!-- NETA POTION -->
  <item name="ITEM115">
    <category>Potion</category>
    <floor_image>neta_potion.png</floor_image>
    <weight>300</weight>
    <description>Green as a cat's eye in the dark.</description>
    <use verb="Drink" becomes="ITEM126" effect="night-sight" ticks="3600" say="Your pupils open wide."/>
  </item>
  <!-- BRO POTION -->
  <item name="ITEM116">
    <category>Potion</category>
    <floor_image>bro_potion.png</floor_image>
    <weight>300</weight>
    <description>A bitter cure for something you do not have.</description>
    <use verb="Drink" becomes="ITEM126" say="Ugh. It must be doing you good."/>
  </item>
  <!-- MA POTION -->
  <item name="ITEM117">
    <category>Potion</category>
    <floor_image>ma_potion.png</floor_image>
    <weight>300</weight>
    <description>Amber syrup, with a taste of honey.</description>
    <use verb="Drink" becomes="ITEM126" say="Sweet and slow. You feel rested."/>
  </item>
  <!-- YA POTION -->
  <item name="ITEM118">
    <category>Potion</category>
    <floor_image>ya_potion.png</floor_image>
    <weight>300</weight>
    <description>Pale blue, and cold enough to mist the glass.</description>
    <use verb="Drink" becomes="ITEM126" say="Your teeth ache with the cold."/>
  </item>
  <!-- EE POTION -->
  <item name="ITEM119">
    <category>Potion</category>
    <floor_image>ee_potion.png</floor_image>
    <weight>300</weight>
    <description>Purple sparks drift up through it.</description>
    <use verb="Drink" becomes="ITEM126" effect="secrets" ticks="3600" say="Sparks settle on whatever is hiding."/>
  </item>
  <!-- VI POTION -->
  <item name="ITEM120">
    <category>Potion</category>
    <floor_image>vi_potion.png</floor_image>
    <weight>300</weight>
    <description>Red and warming, like a good supper.</description>
    <use verb="Drink" becomes="ITEM126" say="Warmth spreads to your toes."/>
  </item>
  <!-- WATER FLASK -->
  <item name="ITEM121">
    <category>Potion</category>
    <floor_image>water_flask.png</floor_image>
    <weight>400</weight>
    <description>Clear, cold water.</description>
    <use verb="Drink" becomes="ITEM126" say="Cold and clean."/>
    <use verb="Douse" on="fire_pit" becomes="ITEM126" removes="true" say="The fire hisses and dies." opt_in="true"/>
  </item>
  <!-- KATH BOMB -->
  <item name="ITEM122">
    <category>Potion</category>
    <floor_image>kath_bomb.png</floor_image>
    <weight>350</weight>
    <description>A blue shell that crackles faintly.</description>
  </item>
  <!-- PEW BOMB -->
  <item name="ITEM123">
    <category>Potion</category>
    <floor_image>pew_bomb.png</floor_image>
    <weight>350</weight>
    <description>A green shell with something sloshing inside.</description>
  </item>
  <!-- RA BOMB -->
  <item name="ITEM124">
    <category>Potion</category>
    <floor_image>ra_bomb.png</floor_image>
    <weight>350</weight>
    <description>A yellow shell, as warm as a stone in the sun.</description>
  </item>
  <!-- FUL BOMB -->
  <item name="ITEM125">
    <category>Potion</category>
    <floor_image>ful_bomb.png</floor_image>
    <weight>350</weight>
    <description>A red shell. Its fuse has rotted, luckily.</description>
  </item>
  <!-- EMPTY FLASK -->
  <item name="ITEM126">
    <category>Potion</category>
    <floor_image>empty_flask.png</floor_image>
    <weight>100</weight>
    <description>Clean glass. A fountain or a pool would fill it.</description>
    <use verb="Fill" on="fountain" becomes="ITEM121" say="You fill the flask." opt_in="true"/>
    <use verb="Fill" on="water" becomes="ITEM121" say="You fill the flask." opt_in="true"/>
  </item>
  <!-- CHEST -->
  <item name="ITEM127">
    <category>Container</category>
    <floor_image>chest.png</floor_image>
    <weight>5000</weight>
    <capacity>8</capacity>
    <description>Oak and bronze, with room for eight things.</description>
  </item>
  <!-- COMPASS -->
  <item name="ITEM128">
    <category>Misc</category>
    <floor_image>compass.png</floor_image>
    <weight>100</weight>
    <description>The needle swings, then settles. Give it a tap.</description>
    <use verb="Tap" effect="map" ticks="600" say="For a moment you know just where you are. {map} shows it."/>
    <sound>item_metal</sound>
  </item>
  <!-- WATERSKIN -->
  <item name="ITEM129">
    <category>Misc</category>
    <floor_image>waterskin.png</floor_image>
    <weight>900</weight>
    <description>A goatskin bag. A fountain would fill it.</description>
    <use verb="Fill" on="fountain" becomes="ITEM185" say="You fill the waterskin." opt_in="true"/>
    <use verb="Fill" on="water" becomes="ITEM185" say="You fill the waterskin." opt_in="true"/>
    <sound>item_soft</sound>
  </item>
  <!-- JEWEL SYMAL -->
  <item name="ITEM130">
    <category>Misc</category>
    <floor_image>jewel_symal.png</floor_image>
    <weight>150</weight>
    <description>A jewel on a chain, with a flaw like a tiny eye.</description>
    <effect opt_in="true">secrets</effect>
    <sound>item_coin</sound>
  </item>
  <!-- ILLUMULET -->
  <item name="ITEM131">
    <category>Misc</category>
    <floor_image>illumulet.png</floor_image>
    <weight>150</weight>
    <light>3</light>
    <description>An amulet that holds a little daylight.</description>
    <sound>item_coin</sound>
  </item>
  <!-- ASHES -->
  <item name="ITEM132">
    <category>Misc</category>
    <floor_image>ashes.png</floor_image>
    <weight>400</weight>
    <description>Whatever it was, it burned well.</description>
    <use verb="Scatter" becomes="none" effect="secrets" ticks="600" say="The ash drifts into every crack and seam."/>
    <sound>item_cloth</sound>
  </item>
  <!-- BONES (champion) -->
  <item name="ITEM133">
    <category>Misc</category>
    <floor_image>bones_champion.png</floor_image>
    <weight>1500</weight>
    <description>Picked clean a long time ago.</description>
    <sound>item_bone</sound>
  </item>
  <!-- COPPER COIN -->
  <item name="ITEM134">
    <category>Misc</category>
    <floor_image>copper_coin.png</floor_image>
    <weight>10</weight>
    <description>Green at the edges, and worth very little.</description>
    <use verb="Toss" say="It spins, flashes, and lands in your palm."/>
    <sound>item_coin</sound>
  </item>
  <!-- SILVER COIN -->
  <item name="ITEM135">
    <category>Misc</category>
    <floor_image>silver_coin.png</floor_image>
    <weight>10</weight>
    <description>The king on it has been rubbed faceless.</description>
    <use verb="Toss" say="It spins, flashes, and lands in your palm."/>
    <sound>item_coin</sound>
  </item>
  <!-- GOLD COIN -->
  <item name="ITEM136">
    <category>Misc</category>
    <floor_image>gold_coin.png</floor_image>
    <weight>10</weight>
    <description>Heavy for its size, with a tooth mark in it.</description>
    <use verb="Toss" say="It spins, flashes, and lands in your palm."/>
    <sound>item_coin</sound>
  </item>
  <!-- IRON KEY -->
  <item name="ITEM137">
    <category>Misc</category>
    <floor_image>iron_key.png</floor_image>
    <weight>60</weight>
    <key>iron</key>
    <description>Plain, black and a little rusty.</description>
    <sound>item_coin</sound>
  </item>
  <!-- KEY OF B -->
  <item name="ITEM138">
    <category>Misc</category>
    <floor_image>key_of_b.png</floor_image>
    <weight>50</weight>
    <key>b</key>
    <description>Its bow is bent into a single letter.</description>
    <sound>item_coin</sound>
  </item>
  <!-- SOLID KEY -->
  <item name="ITEM139">
    <category>Misc</category>
    <floor_image>solid_key.png</floor_image>
    <weight>80</weight>
    <key>solid</key>
    <description>Cast in one lump, with hardly a tooth.</description>
    <sound>item_coin</sound>
  </item>
  <!-- SQUARE KEY -->
  <item name="ITEM140">
    <category>Misc</category>
    <floor_image>square_key.png</floor_image>
    <weight>60</weight>
    <key>square</key>
    <description>All corners, even the handle.</description>
    <sound>item_coin</sound>
  </item>
  <!-- TOURQUOISE KEY -->
  <item name="ITEM141">
    <category>Misc</category>
    <floor_image>tourquoise_key.png</floor_image>
    <weight>40</weight>
    <key>turquoise</key>
    <description>Set with a stone the colour of a shallow sea.</description>
    <sound>item_coin</sound>
  </item>
  <!-- CROSS KEY -->
  <item name="ITEM142">
    <category>Misc</category>
    <floor_image>cross_key.png</floor_image>
    <weight>50</weight>
    <key>cross</key>
    <description>Four arms, each cut differently.</description>
    <sound>item_coin</sound>
  </item>
  <!-- ONYX KEY -->
  <item name="ITEM143">
    <category>Misc</category>
    <floor_image>onyx_key.png</floor_image>
    <weight>50</weight>
    <key>onyx</key>
    <description>Polished black stone, and surely too brittle.</description>
    <sound>item_coin</sound>
  </item>
  <!-- SKELETON KEY -->
  <item name="ITEM144">
    <category>Misc</category>
    <floor_image>skeleton_key.png</floor_image>
    <weight>30</weight>
    <key>skeleton</key>
    <description>Carved from a finger bone. It beckons.</description>
    <sound>item_coin</sound>
  </item>
  <!-- GOLD KEY -->
  <item name="ITEM145">
    <category>Misc</category>
    <floor_image>gold_key.png</floor_image>
    <weight>90</weight>
    <key>gold</key>
    <description>Too soft for daily use, and too fine to lose.</description>
    <sound>item_coin</sound>
  </item>
  <!-- WINGED KEY -->
  <item name="ITEM146">
    <category>Misc</category>
    <floor_image>winged_key.png</floor_image>
    <weight>50</weight>
    <key>winged</key>
    <description>The little wings beat once when you lift it.</description>
    <sound>item_coin</sound>
  </item>
  <!-- TOPAZ KEY -->
  <item name="ITEM147">
    <category>Misc</category>
    <floor_image>topaz_key.png</floor_image>
    <weight>60</weight>
    <key>topaz</key>
    <description>A drop of frozen honey is set in its bow.</description>
    <sound>item_coin</sound>
  </item>
  <!-- SAPPHIRE KEY -->
  <item name="ITEM148">
    <category>Misc</category>
    <floor_image>sapphire_key.png</floor_image>
    <weight>60</weight>
    <key>sapphire</key>
    <description>Its stone is the blue of late evening.</description>
    <sound>item_coin</sound>
  </item>
  <!-- EMERALD KEY -->
  <item name="ITEM149">
    <category>Misc</category>
    <floor_image>emerald_key.png</floor_image>
    <weight>60</weight>
    <key>emerald</key>
    <description>Its stone is as green as wet moss.</description>
    <sound>item_coin</sound>
  </item>
  <!-- RUBY KEY -->
  <item name="ITEM150">
    <category>Misc</category>
    <floor_image>ruby_key.png</floor_image>
    <weight>60</weight>
    <key>ruby</key>
    <description>Its stone glows like a coal.</description>
    <sound>item_coin</sound>
  </item>
  <!-- RA KEY -->
  <item name="ITEM151">
    <category>Misc</category>
    <floor_image>ra_key.png</floor_image>
    <weight>70</weight>
    <key>ra</key>
    <description>A golden sun on a shank.</description>
    <sound>item_coin</sound>
  </item>
  <!-- MASTER KEY -->
  <item name="ITEM152">
    <category>Misc</category>
    <floor_image>master_key.png</floor_image>
    <weight>90</weight>
    <key>master</key>
    <description>It has more teeth than seems fair.</description>
    <sound>item_coin</sound>
  </item>
  <!-- BOULDER -->
  <item name="ITEM153">
    <category>Misc</category>
    <floor_image>boulder.png</floor_image>
    <weight>8100</weight>
    <description>Just light enough to lift, and heavy enough to regret.</description>
    <force>5</force>
  </item>
  <!-- BLUE GEM -->
  <item name="ITEM154">
    <category>Misc</category>
    <floor_image>blue_gem.png</floor_image>
    <weight>40</weight>
    <description>Cut in many faces, each holding a bit of sky.</description>
    <sound>item_glass</sound>
  </item>
  <!-- ORANGE GEM -->
  <item name="ITEM155">
    <category>Misc</category>
    <floor_image>orange_gem.png</floor_image>
    <weight>40</weight>
    <description>It looks warm, and is not.</description>
    <sound>item_glass</sound>
  </item>
  <!-- GREEN GEM -->
  <item name="ITEM156">
    <category>Misc</category>
    <floor_image>green_gem.png</floor_image>
    <weight>40</weight>
    <description>Like a leaf seen against the sun.</description>
    <sound>item_glass</sound>
  </item>
  <!-- APPLE -->
  <item name="ITEM157">
    <category>Misc</category>
    <floor_image>apple.png</floor_image>
    <weight>200</weight>
    <description>Red, crisp, and a long way from any tree.</description>
    <use verb="Eat" becomes="none" say="Sweet and sharp. You eat it core and all."/>
    <sound>item_soft</sound>
  </item>
  <!-- CORN -->
  <item name="ITEM158">
    <category>Misc</category>
    <floor_image>corn.png</floor_image>
    <weight>300</weight>
    <description>A yellow ear, still in its husk.</description>
    <use verb="Eat" becomes="none" say="You gnaw it down to nothing."/>
    <sound>item_soft</sound>
  </item>
  <!-- BREAD -->
  <item name="ITEM159">
    <category>Misc</category>
    <floor_image>bread.png</floor_image>
    <weight>400</weight>
    <description>Hard outside, but sound within.</description>
    <use verb="Eat" becomes="none" say="It takes some chewing, but it is good."/>
    <sound>item_soft</sound>
  </item>
  <!-- CHEESE -->
  <item name="ITEM160">
    <category>Misc</category>
    <floor_image>cheese.png</floor_image>
    <weight>800</weight>
    <description>It announces itself from some way off.</description>
    <use verb="Eat" becomes="none" say="It tastes much better than it smells."/>
    <sound>item_soft</sound>
  </item>
  <!-- SCREAMER SLICE -->
  <item name="ITEM161">
    <category>Misc</category>
    <floor_image>screamer_slice.png</floor_image>
    <weight>500</weight>
    <description>A slab of mushroom. It has stopped screaming.</description>
    <use verb="Eat" becomes="none" say="Earthy, with a ringing in the ears."/>
    <sound>item_soft</sound>
  </item>
  <!-- WORM ROUND -->
  <item name="ITEM162">
    <category>Misc</category>
    <floor_image>worm_round.png</floor_image>
    <weight>1100</weight>
    <description>Chewy, and best not thought about.</description>
    <use verb="Eat" becomes="none" say="You get it down at the third try."/>
    <sound>item_soft</sound>
  </item>
  <!-- DRUMSTICK -->
  <item name="ITEM163">
    <category>Misc</category>
    <floor_image>drumstick.png</floor_image>
    <weight>400</weight>
    <description>Roast fowl, with a handle.</description>
    <use verb="Eat" becomes="none" say="Cold, greasy and very welcome."/>
    <sound>item_soft</sound>
  </item>
  <!-- DRAGON STEAK -->
  <item name="ITEM164">
    <category>Misc</category>
    <floor_image>dragon_steak.png</floor_image>
    <weight>900</weight>
    <description>Still sizzling, after who knows how long.</description>
    <use verb="Eat" becomes="none" say="Your eyes water, and you breathe a little smoke."/>
    <sound>item_soft</sound>
  </item>
  <!-- GEM OF AGES -->
  <item name="ITEM165">
    <category>Misc</category>
    <floor_image>gem_of_ages.png</floor_image>
    <weight>150</weight>
    <description>Look into it, and see this place when it was new.</description>
    <use verb="Gaze" effect="map" ticks="1800" say="You see this level as its builders drew it."/>
    <sound>item_glass</sound>
  </item>
  <!-- EKKHARD CROSS -->
  <item name="ITEM166">
    <category>Misc</category>
    <floor_image>ekkhard_cross.png</floor_image>
    <weight>190</weight>
    <description>A pilgrim's cross, worn thin by one thumb.</description>
    <sound>item_coin</sound>
  </item>
  <!-- MOONSTONE -->
  <item name="ITEM167">
    <category>Misc</category>
    <floor_image>moonstone.png</floor_image>
    <weight>120</weight>
    <description>A pale stone that waxes and wanes.</description>
    <sound>item_glass</sound>
  </item>
  <!-- THE HELLION -->
  <item name="ITEM168">
    <category>Misc</category>
    <floor_image>the_hellion.png</floor_image>
    <weight>180</weight>
    <description>A horned charm with an unkind grin.</description>
  </item>
  <!-- PENDANT FERAL -->
  <item name="ITEM169">
    <category>Misc</category>
    <floor_image>pendant_feral.png</floor_image>
    <weight>120</weight>
    <description>A fang on a thong. It sees well at night.</description>
    <effect opt_in="true">night-sight</effect>
    <sound>item_coin</sound>
  </item>
  <!-- MAGICAL BOX (blue) -->
  <item name="ITEM170">
    <category>Misc</category>
    <floor_image>magical_box_blue.png</floor_image>
    <weight>600</weight>
    <description>A blue box that ticks. Opening it seems to slow the world.</description>
    <use verb="Open" becomes="none" effect="speed" ticks="3600" say="The box ticks once, slowly, and is gone."/>
    <sound>item_wood</sound>
  </item>
  <!-- MAGICAL BOX (green) -->
  <item name="ITEM171">
    <category>Misc</category>
    <floor_image>magical_box_green.png</floor_image>
    <weight>600</weight>
    <description>A green box, with something folded small inside.</description>
    <use verb="Open" becomes="none" say="It unfolds into a rope and a lamp.">
      <item ref="ITEM173"/>
      <item ref="ITEM181"/>
    </use>
    <sound>item_wood</sound>
  </item>
  <!-- MIRROR OF DAWN -->
  <item name="ITEM172">
    <category>Misc</category>
    <floor_image>mirror_of_dawn.png</floor_image>
    <weight>300</weight>
    <description>It shows the room as it would look at sunrise.</description>
    <use verb="Gaze" effect="night-sight" ticks="1800" say="Dawn spills out of the glass."/>
    <sound>item_glass</sound>
  </item>
  <!-- ROPE -->
  <item name="ITEM173">
    <category>Misc</category>
    <floor_image>rope.png</floor_image>
    <weight>1000</weight>
    <description>Long enough for a pit, down and up again.</description>
    <effect opt_in="true">climbing</effect>
    <sound>item_cloth</sound>
  </item>
  <!-- RABBIT'S FOOT -->
  <item name="ITEM174">
    <category>Misc</category>
    <floor_image>rabbits_foot.png</floor_image>
    <weight>50</weight>
    <description>Lucky, though not for the rabbit.</description>
    <use verb="Rub" charges="3" effect="secrets" ticks="900" say="You have a lucky feeling about where to tread."/>
    <sound>item_soft</sound>
  </item>
  <!-- CORBAMITE -->
  <item name="ITEM175">
    <category>Misc</category>
    <floor_image>corbamite.png</floor_image>
    <weight>900</weight>
    <description>A lump of ore that is heavier than it has any right to be.</description>
  </item>
  <!-- CHOKER -->
  <item name="ITEM176">
    <category>Misc</category>
    <floor_image>choker.png</floor_image>
    <weight>100</weight>
    <description>A velvet band, a little too tight.</description>
    <sound>item_coin</sound>
  </item>
  <!-- LOCK PICKS -->
  <item name="ITEM177">
    <category>Misc</category>
    <floor_image>lock_picks.png</floor_image>
    <weight>100</weight>
    <description>Fine wires, and no match for the locks down here.</description>
    <sound>item_coin</sound>
  </item>
  <!-- MAGNIFIER -->
  <item name="ITEM178">
    <category>Misc</category>
    <floor_image>magnifier.png</floor_image>
    <weight>200</weight>
    <description>Through it, a false wall shows its cracks.</description>
    <effect opt_in="true">secrets</effect>
    <sound>item_glass</sound>
  </item>
  <!-- ZOKATHRA SPELL -->
  <item name="ITEM179">
    <category>Misc</category>
    <floor_image>zokathra_spell.png</floor_image>
    <weight>1</weight>
    <description>A knot of cold fire that sits in the palm.</description>
    <glow/>
  </item>
  <!-- BONES -->
  <item name="ITEM180">
    <category>Misc</category>
    <floor_image>bones.png</floor_image>
    <weight>800</weight>
    <description>A skull, and some of what went with it.</description>
    <sound>item_bone</sound>
  </item>
  <!-- LAMP -->
  <item name="ITEM181">
    <category>Misc</category>
    <floor_image>lamp.png</floor_image>
    <weight>600</weight>
    <description>Brass, with oil for five minutes.</description>
    <use verb="Light" becomes="ITEM182" say="The wick catches."/>
    <sound>item_metal</sound>
  </item>
  <!-- BURNING LAMP -->
  <item name="ITEM182" like="ITEM181">
    <floor_image>lamp_lit.png</floor_image>
    <light>5</light>
    <description>A tall, steady flame, while the oil lasts.</description>
    <use/>
    <after ticks="14400" becomes="ITEM183" say="The lamp burns low."/>
  </item>
  <!-- GUTTERING LAMP -->
  <item name="ITEM183" like="ITEM182">
    <floor_image>lamp_low.png</floor_image>
    <light colour="#ffb080">2</light>
    <description>The last of the oil is going.</description>
    <after ticks="3600" becomes="ITEM184" say="The lamp goes out."/>
    <hidden/>
  </item>
  <!-- EMPTY LAMP -->
  <item name="ITEM184" like="ITEM181">
    <tint>#b0a8a0</tint>
    <weight>400</weight>
    <description>Dry, and black with soot.</description>
    <use/>
    <hidden/>
  </item>
  <!-- FULL WATERSKIN -->
  <item name="ITEM185" like="ITEM129">
    <tint>#c8d8ff</tint>
    <weight>1500</weight>
    <description>Plump and cold.</description>
    <use verb="Drink" charges="3" becomes="ITEM129" say="It tastes a little of goat."/>
    <use verb="Douse" on="fire_pit" becomes="ITEM129" removes="true" say="The fire hisses and dies."/>
    <use verb="Fill" with="ITEM126" charges="3" becomes="ITEM129" say="You fill the flask.">
      <item ref="ITEM121"/>
    </use>
    <sound>item_soft</sound>
  </item>
</items>
