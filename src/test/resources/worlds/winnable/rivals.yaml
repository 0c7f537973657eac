# Only its rival can beat the guard, and the rival must be led to it.
format: 1
id: rivals
title: Rivals
rooms:
  crossing: {name: Crossing, description: It is quiet.}
  pasture: {name: Pasture, description: It is lush.}
  bridge: {name: Bridge, description: It creaks.}
  meadow: {name: Meadow, description: It is lusher.}
portals:
  track: {from: crossing, direction: west, to: pasture, description: a track}
  ramp: {from: crossing, direction: east, to: bridge, description: a ramp}
  span: {from: bridge, direction: east, to: meadow, description: a span, guard: troll}
artifacts:
  turnip: {description: It is purple., in: [crossing, pasture]}
creatures:
  troll: {description: It is ugly., strength: 60, damage: 20, in: bridge, rivals: goat}
  goat: {description: It is gruff., strength: 200, damage: 20, in: pasture, lured-by: turnip}
triggers:
  arrive: {enter: meadow, effects: [{win: You are across.}]}
