<?xml version="1.0" encoding="UTF-8"?>
<ruleset format="1" id="witp" name="War in the Pacific">
  <about>Rule Book II of War in the Pacific: generals, island combat, command, supply, repair, attrition, engineering, intelligence and the strategic rules. Rule Book I and the chart books are not covered, so most charts start empty and take their figures from your own copy.</about>

  <side id="allies" name="Allies" colour="#3465a4"/>
  <side id="japan" name="Japan" colour="#c01c28"/>

  <include file="rules/terms.xml"/>
  <include file="rules/options.xml"/>
  <include file="rules/sequence.xml"/>

  <include file="rules/generals.xml"/>
  <include file="rules/ground-combat.xml"/>
  <include file="rules/islands.xml"/>
  <include file="rules/command-points.xml"/>
  <include file="rules/activation.xml"/>
  <include file="rules/links.xml"/>
  <include file="rules/supply.xml"/>
  <include file="rules/initiative.xml"/>
  <include file="rules/rail.xml"/>
  <include file="rules/repair.xml"/>
  <include file="rules/refit.xml"/>
  <include file="rules/attrition.xml"/>
  <include file="rules/engineering.xml"/>
  <include file="rules/fortifications.xml"/>
  <include file="rules/intelligence.xml"/>

  <include file="logs/bases.xml"/>
  <include file="logs/supply.xml"/>
  <include file="logs/map.xml"/>
  <include file="logs/ships.xml"/>
  <include file="logs/repair.xml"/>
  <include file="logs/refit.xml"/>
  <include file="logs/yard.xml"/>
  <include file="logs/attrition.xml"/>
  <include file="logs/headquarters.xml"/>
  <include file="logs/controlling-hqs.xml"/>
  <include file="logs/treasury.xml"/>
  <include file="logs/links.xml"/>
  <include file="logs/construction.xml"/>
  <include file="logs/forts.xml"/>
  <include file="logs/ground-units.xml"/>
  <include file="logs/generals.xml"/>
  <include file="logs/rail.xml"/>
  <include file="logs/initiative.xml"/>
  <include file="logs/intelligence.xml"/>

  <include file="strategic/options.xml"/>
  <include file="strategic/countries.xml"/>
  <include file="strategic/china.xml"/>
  <include file="strategic/production.xml"/>
  <include file="strategic/bombing.xml"/>
  <include file="strategic/shipping.xml"/>
  <include file="strategic/air-training.xml"/>
  <include file="strategic/weather.xml"/>
  <include file="strategic/torpedo-boats.xml"/>
  <include file="strategic/naval-specials.xml"/>
  <include file="strategic/logs/command.xml"/>
  <include file="strategic/logs/economy.xml"/>
  <include file="strategic/logs/production.xml"/>
  <include file="strategic/logs/shipping.xml"/>
  <include file="strategic/logs/bombing.xml"/>
  <include file="strategic/logs/china.xml"/>
  <include file="strategic/logs/countries.xml"/>
  <include file="strategic/logs/events.xml"/>
  <include file="strategic/logs/naval.xml"/>
</ruleset>
