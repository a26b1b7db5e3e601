<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="stompede" tilewidth="16" tileheight="16" tilecount="130" columns="13">
 <properties>
  <property name="preview" type="bool" value="true"/>
 </properties>
 <image source="stompede.png" width="208" height="160"/>
 <tile id="0" type="start"/>
 <tile id="1" type="checkpoint">
  <properties>
   <property name="order" value=""/>
  </properties>
 </tile>
 <tile id="2" type="goal"/>
 <tile id="3" type="walker">
  <properties>
   <property name="dir" value=""/>
  </properties>
 </tile>
 <tile id="4" type="shell">
  <properties>
   <property name="dir" value=""/>
  </properties>
 </tile>
 <tile id="5" type="flyer">
  <properties>
   <property name="down" value=""/>
   <property name="left" value=""/>
   <property name="right" value=""/>
   <property name="up" value=""/>
  </properties>
 </tile>
 <tile id="6" type="plant"/>
 <tile id="7" type="fish">
  <properties>
   <property name="dir" value=""/>
  </properties>
 </tile>
 <tile id="8" type="cannon">
  <properties>
   <property name="dir" value=""/>
  </properties>
 </tile>
 <tile id="9" type="boss">
  <properties>
   <property name="dir" value=""/>
  </properties>
 </tile>
 <tile id="10" type="spring"/>
 <tile id="11" type="lift">
  <properties>
   <property name="down" value=""/>
   <property name="left" value=""/>
   <property name="right" value=""/>
   <property name="up" value=""/>
  </properties>
 </tile>
 <tile id="12" type="pipe">
  <properties>
   <property name="backTo" value=""/>
   <property name="dir" value=""/>
   <property name="goesTo" value=""/>
   <property name="to" value=""/>
  </properties>
 </tile>
 <tile id="13" type="sign">
  <properties>
   <property name="text" value=""/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="behavior" value="ground"/>
   <property name="style" value="ground"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="behavior" value="brick"/>
   <property name="style" value="bricks"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="behavior" value="platform"/>
   <property name="style" value="platform"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="behavior" value="coin"/>
   <property name="style" value="coin"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="behavior" value="prize"/>
   <property name="style" value="chance"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="behavior" value="prize-power"/>
   <property name="style" value="chance"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="behavior" value="prize-star"/>
   <property name="style" value="chance"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="behavior" value="spikes"/>
   <property name="style" value="spikes"/>
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="behavior" value="lava"/>
   <property name="style" value="lava"/>
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="behavior" value="lava"/>
   <property name="style" value="lava-deep"/>
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="behavior" value="scenery"/>
   <property name="style" value="waves"/>
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="behavior" value="scenery"/>
   <property name="style" value="water"/>
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="behavior" value="ground"/>
   <property name="style" value="pipe-insert-vert-left"/>
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="behavior" value="ground"/>
   <property name="style" value="pipe-insert-vert-right"/>
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="behavior" value="ground"/>
   <property name="style" value="pipe-insert-hor-top"/>
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="behavior" value="ground"/>
   <property name="style" value="pipe-hor-top"/>
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="behavior" value="ground"/>
   <property name="style" value="pipe-conn-hor-top"/>
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="behavior" value="ground"/>
   <property name="style" value="chocolate"/>
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="behavior" value="ground"/>
   <property name="style" value="plank"/>
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="behavior" value="ground"/>
   <property name="style" value="metal"/>
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="behavior" value="ground"/>
   <property name="style" value="coral"/>
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="behavior" value="ground"/>
   <property name="style" value="bridge"/>
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="behavior" value="ground"/>
   <property name="style" value="cloud-tile"/>
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="behavior" value="ground"/>
   <property name="style" value="cannon-base"/>
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="behavior" value="ground"/>
   <property name="style" value="castle-top"/>
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="behavior" value="ground"/>
   <property name="style" value="pipe-vert-left"/>
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="behavior" value="ground"/>
   <property name="style" value="pipe-vert-right"/>
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="behavior" value="ground"/>
   <property name="style" value="pipe-insert-hor-bottom"/>
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="behavior" value="ground"/>
   <property name="style" value="pipe-hor-bottom"/>
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="behavior" value="ground"/>
   <property name="style" value="pipe-conn-hor-bottom"/>
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="behavior" value="scenery"/>
   <property name="style" value="tuft"/>
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="behavior" value="scenery"/>
   <property name="style" value="flower"/>
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="behavior" value="scenery"/>
   <property name="style" value="rock"/>
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="behavior" value="scenery"/>
   <property name="style" value="vine"/>
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="behavior" value="scenery"/>
   <property name="style" value="weed"/>
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="behavior" value="scenery"/>
   <property name="style" value="fence"/>
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="behavior" value="scenery"/>
   <property name="style" value="chain"/>
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="behavior" value="scenery"/>
   <property name="style" value="torch"/>
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="behavior" value="scenery"/>
   <property name="style" value="cloud-1-1"/>
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="behavior" value="scenery"/>
   <property name="style" value="cloud-1-2"/>
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="behavior" value="scenery"/>
   <property name="style" value="cloud-1-3"/>
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="behavior" value="scenery"/>
   <property name="style" value="tree-1-1"/>
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="behavior" value="scenery"/>
   <property name="style" value="tree-1-2"/>
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="behavior" value="scenery"/>
   <property name="style" value="tree-1-3"/>
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="behavior" value="scenery"/>
   <property name="style" value="bush-1"/>
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="behavior" value="scenery"/>
   <property name="style" value="bush-2"/>
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="behavior" value="scenery"/>
   <property name="style" value="bush-3"/>
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="behavior" value="scenery"/>
   <property name="style" value="hill-left"/>
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="behavior" value="scenery"/>
   <property name="style" value="hill-top"/>
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="behavior" value="scenery"/>
   <property name="style" value="hill-right"/>
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="behavior" value="scenery"/>
   <property name="style" value="hill-fill"/>
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="behavior" value="scenery"/>
   <property name="style" value="cloud-2-1"/>
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="behavior" value="scenery"/>
   <property name="style" value="cloud-2-2"/>
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="behavior" value="scenery"/>
   <property name="style" value="cloud-2-3"/>
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="behavior" value="scenery"/>
   <property name="style" value="tree-2-1"/>
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="behavior" value="scenery"/>
   <property name="style" value="tree-2-2"/>
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="behavior" value="scenery"/>
   <property name="style" value="tree-2-3"/>
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="behavior" value="scenery"/>
   <property name="style" value="tree-trunk"/>
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="behavior" value="scenery"/>
   <property name="style" value="tree-small"/>
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="behavior" value="scenery"/>
   <property name="style" value="castle-wall"/>
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="behavior" value="scenery"/>
   <property name="style" value="castle-window"/>
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="behavior" value="scenery"/>
   <property name="style" value="castle-arch"/>
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="behavior" value="scenery"/>
   <property name="style" value="castle-door"/>
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="behavior" value="scenery"/>
   <property name="style" value="castle-top"/>
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="behavior" value="scenery"/>
   <property name="style" value="wall"/>
  </properties>
 </tile>
 <tile id="79" type="slime"/>
 <tile id="80" type="beetle"/>
 <tile id="81" type="crown"/>
 <tile id="82" type="flag"/>
 <tile id="83" type="plate">
  <properties>
   <property name="channel" value=""/>
  </properties>
 </tile>
 <tile id="84" type="switch">
  <properties>
   <property name="channel" value=""/>
  </properties>
 </tile>
 <tile id="85" type="door">
  <properties>
   <property name="channel" value=""/>
  </properties>
 </tile>
 <tile id="86" type="gem"/>
 <tile id="87">
  <properties>
   <property name="behavior" value="slope-up"/>
   <property name="style" value="slope-up"/>
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="behavior" value="slope-down"/>
   <property name="style" value="slope-down"/>
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="behavior" value="slope-up-1"/>
   <property name="style" value="slope-up-1"/>
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="behavior" value="slope-up-2"/>
   <property name="style" value="slope-up-2"/>
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="behavior" value="slope-down-1"/>
   <property name="style" value="slope-down-1"/>
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="behavior" value="slope-down-2"/>
   <property name="style" value="slope-down-2"/>
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="behavior" value="ice"/>
   <property name="style" value="ice"/>
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="behavior" value="conveyor-left"/>
   <property name="style" value="conveyor-left"/>
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="behavior" value="conveyor-right"/>
   <property name="style" value="conveyor-right"/>
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="behavior" value="conveyor-up"/>
   <property name="style" value="conveyor-up"/>
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="behavior" value="conveyor-down"/>
   <property name="style" value="conveyor-down"/>
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="behavior" value="teleporter"/>
   <property name="style" value="teleporter"/>
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="behavior" value="ladder"/>
   <property name="style" value="ladder"/>
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="behavior" value="grip"/>
   <property name="style" value="grip"/>
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="behavior" value="crumble"/>
   <property name="style" value="crumble"/>
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="behavior" value="cover"/>
   <property name="style" value="cover"/>
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="behavior" value="scenery"/>
   <property name="style" value="pillar-1-1"/>
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="behavior" value="scenery"/>
   <property name="style" value="pillar-1-2"/>
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="behavior" value="scenery"/>
   <property name="style" value="pillar-2-1"/>
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="behavior" value="scenery"/>
   <property name="style" value="pillar-2-2"/>
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="behavior" value="scenery"/>
   <property name="style" value="pillar-3-1"/>
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="behavior" value="scenery"/>
   <property name="style" value="pillar-3-2"/>
  </properties>
 </tile>
 <tile id="109" type="tusker">
  <properties>
   <property name="dir" value=""/>
  </properties>
 </tile>
 <tile id="110" type="digger">
  <properties>
   <property name="dir" value=""/>
  </properties>
 </tile>
 <tile id="111" type="roc">
  <properties>
   <property name="dir" value=""/>
  </properties>
 </tile>
 <tile id="112" type="scorpion">
  <properties>
   <property name="dir" value=""/>
  </properties>
 </tile>
 <tile id="113" type="mammoth">
  <properties>
   <property name="dir" value=""/>
  </properties>
 </tile>
 <tile id="114" type="frog">
  <properties>
   <property name="dir" value=""/>
   <property name="phase" value=""/>
  </properties>
 </tile>
 <tile id="115" type="hedgehog">
  <properties>
   <property name="dir" value=""/>
  </properties>
 </tile>
 <tile id="116" type="boar">
  <properties>
   <property name="dir" value=""/>
  </properties>
 </tile>
 <tile id="117" type="bat"/>
 <tile id="118" type="mole"/>
 <tile id="119" type="puffer">
  <properties>
   <property name="down" value=""/>
   <property name="left" value=""/>
   <property name="phase" value=""/>
   <property name="right" value=""/>
   <property name="up" value=""/>
  </properties>
 </tile>
 <tile id="120" type="geyser">
  <properties>
   <property name="down" value=""/>
   <property name="left" value=""/>
   <property name="phase" value=""/>
   <property name="right" value=""/>
   <property name="up" value=""/>
  </properties>
 </tile>
 <tile id="121" type="press">
  <properties>
   <property name="phase" value=""/>
  </properties>
 </tile>
 <tile id="122" type="raft">
  <properties>
   <property name="down" value=""/>
   <property name="left" value=""/>
   <property name="right" value=""/>
   <property name="up" value=""/>
  </properties>
 </tile>
 <tile id="123" type="tortoise">
  <properties>
   <property name="dir" value=""/>
  </properties>
 </tile>
 <tile id="124" type="cactus">
  <properties>
   <property name="phase" value=""/>
  </properties>
 </tile>
 <tile id="125" type="spider"/>
 <tile id="126" type="boulder">
  <properties>
   <property name="dir" value=""/>
  </properties>
 </tile>
 <tile id="127" type="icicle"/>
 <tile id="128" type="wisp">
  <properties>
   <property name="phase" value=""/>
  </properties>
 </tile>
</tileset>
