<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" name="Production">
  <enum id="production-verdict" name="Verdict">
    <value id="not-eligible" name="Not open to this power"/>
    <value id="too-early"/>
    <value id="game-limit" name="The game's limit is reached"/>
    <value id="year-limit" name="The year's limit is reached"/>
    <value id="allowed"/>
  </enum>

  <procedure id="production-cost" name="Price of a production result" rule="42.2" keywords="42.22 42.23 42.24 42.25 42.26 rp force pool shipbuilding"
             help="The listed price. Research prerequisites, one-a-turn rates and discounts in the main rules are not applied.">
    <input id="item" name="Item" type="item"/>
    <input id="power" name="Power" type="power"/>
    <input id="year" name="Year" type="int" min="1939" max="1946" default="1939" shared="true"/>
    <input id="bought-this-year" name="Bought this year" type="int" min="0" max="9" default="0" help="By the whole faction; jets, by this power."/>
    <input id="bought-earlier" name="Bought in earlier years" type="int" min="0" max="30" default="0"
           when="production-terms(item, 'game') != blank or not prices-restart" help="For winter preparation, add automatic results."/>
    <input id="ukraine-ally" name="The Ukraine is a German minor ally" rule="42.26" type="bool" when="item = 'russian-occupation-policies'"/>
    <input id="chinese-resistance" name="Chinese resistance level" rule="42.26" type="int" min="-6" max="6" default="0"
           when="item = 'chinese-occupation-policies'"/>
    <input id="indian-objectives" name="Of Calcutta, Colombo, Dacca and Rangoon, those Japan holds" rule="42.26" type="int" min="0" max="4" default="0"
           when="item = 'indian-subversion'"/>
    <let id="first-year" name="First year" quiet="true">production-opens(item, power)</let>
    <let id="year-limit" name="Most in a year" quiet="true">production-terms(item, 'year')</let>
    <let id="game-limit" name="Most in a game" quiet="true">if(item = 'jets' and power in ['britain', 'usa'], 2, production-terms(item, 'game'))</let>
    <output id="verdict" name="Verdict" type="production-verdict">
      <case when="first-year = blank">'not-eligible'</case>
      <case when="year under first-year">'too-early'</case>
      <case when="game-limit != blank and bought-this-year + bought-earlier >= game-limit">'game-limit'</case>
      <case when="year-limit != blank and bought-this-year >= year-limit">'year-limit'</case>
      <case>'allowed'</case>
    </output>
    <note when="verdict = 'too-early'">It opens in {first-year}.</note>
    <note when="verdict = 'game-limit'">The limit is {game-limit} in a game.</note>
    <note when="verdict = 'year-limit'">The limit is {year-limit} in a year.</note>
    <let id="price" name="Price">listed-price(...)</let>
    <output id="rps" name="RPs" headline="true">if(verdict = 'allowed', price, 0)</output>
    <output id="brps" name="BRPs">if(verdict = 'allowed', otherwise(production-terms(item, 'brps'), 0), 0)</output>
  </procedure>

  <function id="listed-price" name="Listed price" rule="42.2">
    <input id="item" type="item"/>
    <input id="power" type="power"/>
    <input id="bought-this-year" type="int"/>
    <input id="bought-earlier" type="int"/>
    <input id="ukraine-ally" type="bool"/>
    <input id="chinese-resistance" type="int"/>
    <input id="indian-objectives" type="int"/>
    <let id="rises" name="Results that raise the price" quiet="true">
      bought-this-year + if(item = 'russian-occupation-policies' or not prices-restart, bought-earlier, 0)
    </let>
    <let id="price" name="Price in RPs">
      <add name="The first result">otherwise(production-terms(item, 'rps'), 0)</add>
      <add name="Earlier results" when="rises > 0">rises * otherwise(production-terms(item, 'rise'), 0)</add>
      <add name="Japan fortifies without RPs" rule="42.24" when="item = 'fortifications' and power = 'japan'">-1</add>
      <add name="The Ukraine is an ally" rule="42.26" when="item = 'russian-occupation-policies' and ukraine-ally">-1</add>
      <add name="China is wavering" rule="42.26" when="item = 'chinese-occupation-policies'">min(0, chinese-resistance)</add>
      <add name="Indian objectives" rule="42.26" when="item = 'indian-subversion'">0 - indian-objectives</add>
    </let>
    <output id="rps" name="RPs" quiet="true">max(0, price)</output>
  </function>

  <enum id="limited-force" name="Kind of addition">
    <value id="italian-infantry" name="Italian infantry factors"/>
    <value id="british-infantry" name="British infantry factors"/>
    <value id="dominion-infantry" name="Australian, or Indian, infantry factors"/>
    <value id="free-french-infantry" name="Free French 2-3 infantry units"/>
    <value id="free-french-armor" name="Free French 3-5 armor units"/>
    <value id="armor" name="Other armor units"/>
    <value id="russian-air" name="BRPs of Russian air"/>
    <value id="russian-military" name="BRPs of Russian ground units"/>
  </enum>

  <enum id="armor-type" name="Armor unit">
    <value id="2-5" name="2-5"/>
    <value id="3-3" name="3-3"/>
    <value id="4-5" name="4-5"/>
    <value id="5-6" name="5-6"/>
  </enum>

  <procedure id="ground-production-limits" name="Limits on force pool additions" rule="42.332" keywords="42.333 infantry armor free french prewar">
    <input id="force" name="Kind of addition" type="limited-force" default="'italian-infantry'"/>
    <input id="adding" name="To be added" type="int" min="1" max="30" default="1" when="force != 'armor'"/>
    <input id="added" name="Already added" type="int" min="0" max="30" default="0" when="force != 'armor'"
           help="This year; for Australian, Indian and Free French units, in the whole game."/>
    <input id="added-this-turn" name="Added this turn, mobilization included" type="int" min="0" max="9" default="0" when="force = 'british-infantry'"/>
    <input id="year" name="Year" type="int" min="1939" max="1946" default="1939" shared="true" when="force in ['dominion-infantry', 'armor']"/>
    <input id="japan-britain-war" name="Britain and Japan are at war" type="bool" when="force = 'dominion-infantry'"/>
    <input id="france-conquered" name="France has been conquered" type="bool" when="force in ['free-french-infantry', 'free-french-armor']"/>
    <input id="colonies" name="French colonies that the Western Allies hold" type="int" min="0" max="12" default="0" when="force = 'free-french-infantry'"/>
    <input id="paris-held" name="The Allies hold Paris" type="bool" when="force = 'free-french-armor'"/>
    <input id="power" name="Power" type="power" default="'germany'" when="force = 'armor'"/>
    <input id="armor" name="Armor unit" type="armor-type" default="'5-6'" when="force = 'armor'"/>
    <input id="russian-war-year" name="Year in which Germany and Russia went to war" type="int?" min="1939" max="1946"
           when="force = 'armor' and power = 'germany'"/>
    <input id="russia-alert" name="Russia is at war with Germany, or RGT is 40 or more" type="bool" when="force in ['russian-air', 'russian-military']"/>
    <let id="armor-open" name="The power may produce that armor unit" rule="42.333" quiet="true">
      <case when="power = 'germany'">armor != '5-6' or (russian-war-year != blank and year > russian-war-year)</case>
      <case when="power = 'italy'">armor = '2-5'</case>
      <case when="power = 'japan'">armor = '3-3'</case>
      <case when="power = 'britain'">armor in ['2-5', '4-5']</case>
      <case when="power = 'russia'">armor in ['4-5', '5-6']</case>
      <case>power = 'usa' and armor = '5-6'</case>
    </let>
    <let id="limit" name="Limit" type="int?">
      <case when="force = 'italian-infantry'">3 - added</case>
      <case when="force = 'british-infantry'">3 - max(added, added-this-turn)</case>
      <case when="force = 'dominion-infantry'">if(japan-britain-war or year >= 1942, 3 - added, 0)</case>
      <case when="force = 'free-french-infantry'">if(france-conquered, colonies - added, 0)</case>
      <case rule="42.333" when="force = 'free-french-armor'">ones(france-conquered and paris-held) - added</case>
      <case rule="42.333" when="force = 'armor'">if(armor-open, blank, 0)</case>
      <case>if(russia-alert, blank, 5 - added)</case>
    </let>
    <output id="room" name="Most that may still be added, or blank for no limit">if(limit = blank, blank, max(0, limit))</output>
    <output id="allowed" name="Allowed" headline="true">room = blank or adding at-most room</output>
    <note rule="42.333" when="force = 'armor' and power = 'germany' and armor != '5-6'">The tables restrict only Germany's 5-6 units; see the counter mix.</note>
  </procedure>

  <enum id="auxiliary" name="Force">
    <value id="vlasov" name="Vlasov infantry"/>
    <value id="wang" name="Wang infantry"/>
    <value id="indian-army" name="Indian National Army"/>
    <value id="indian-partisans" name="Indian partisans"/>
    <value id="middle-east" name="Partisans of one Middle Eastern area"/>
  </enum>

  <procedure id="auxiliary-limits" name="Vlasov, Wang, Indian and Middle Eastern forces" rule="42.26" keywords="occupation policies partisans moslem unrest">
    <input id="force" name="Force" type="auxiliary" default="'vlasov'"/>
    <input id="results" name="Production results for it" type="int" min="0" max="6" default="1"/>
    <input id="russo-german-war" name="Germany and Russia are at war" type="bool" default="true" when="force = 'vlasov'"/>
    <input id="cities" name="Listed cities that Japan holds" type="int" min="0" max="5" default="0" when="force in ['wang', 'indian-army']"
           help="Wang: Peking, Nanking, Shanghai, Canton, Chungking. Indian: Calcutta, Colombo, Dacca, Rangoon."/>
    <input id="built" name="Factors or partisans in play" type="int" min="0" max="30" default="0" when="force != 'vlasov'"/>
    <input id="saved" name="Factors saved from earlier turns" type="int" min="0" max="2" default="0" when="force in ['vlasov', 'wang']"/>
    <output id="most" name="Most in play, or blank for no limit" type="int?">
      <case when="results = 0">0</case>
      <case when="force = 'vlasov'">blank</case>
      <case when="force = 'wang'">3 * cities</case>
      <case when="force = 'indian-army'">3 * min(4, cities)</case>
      <case when="force = 'indian-partisans'">2</case>
      <case>min(2, results)</case>
    </output>
    <output id="may-save" name="Most that may be saved up">if(results = 0, 0, force = 'vlasov', 2, force = 'wang', 1, 0)</output>
    <let id="rate" name="New this turn">if(force != 'vlasov', min(1, results), russo-german-war, min(3, results), 0)</let>
    <output id="buildable" name="May be built this turn" headline="true">max(0, min(rate + min(saved, may-save), most - built))</output>
    <output id="russian-partisans" name="Change to the partisans allowed in Russia">if(force = 'vlasov', 0 - min(3, results), 0)</output>
  </procedure>

  <chart id="codebreaking-card" name="Ultra and Magic cards" rule="48" type="text" help="Number the cards of your decks and name each one.">
    <key id="deck" name="Deck" type="one of ultra magic"/>
    <key id="card" name="Card" type="int"/>
  </chart>

  <procedure id="codebreaking-draw" name="Draw a codebreaking card" rule="48.11" keywords="ultra magic"
             help="Rule 48 and the decks are not in the tables: you say which cards are in the deck.">
    <input id="deck" name="Deck" type="one of ultra magic" default="'ultra'"/>
    <input id="cards" name="Numbers of the cards in the deck" type="list of int" min="1" max="99" min-count="1" max-count="60"/>
    <output id="drawn" name="Card drawn">draw(cards)</output>
    <output id="card" name="It is" headline="true">codebreaking-card(deck, drawn)</output>
    <output id="left" name="Cards left">without(cards, [drawn])</output>
  </procedure>
</ruleset>
