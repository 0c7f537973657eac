# Two gates each swallow the only coin, which only playing can show.
format: 1
id: one-coin-two-slots
title: One Coin, Two Slots
rooms:
  street:
    name: Street
    description: A slot gleams.
    scenery:
      slot:
        description: It takes coins.
        actions:
          - {verbs: put, tool: coin, message: Click., effects: [{destroy: tool}, {unlock: outer-gate}]}
  lobby:
    name: Lobby
    description: A slot gleams.
    scenery:
      slot:
        description: It takes coins.
        actions:
          - {verbs: put, tool: coin, message: Click., effects: [{destroy: tool}, {unlock: inner-gate}]}
  platform: {name: Platform, description: It is draughty.}
portals:
  outer-gate: {from: street, direction: north, to: lobby, name: outer gate, description: an outer gate, door: locked}
  inner-gate: {from: lobby, direction: north, to: platform, name: inner gate, description: an inner gate, door: locked}
artifacts:
  coin: {description: It is round., in: street}
triggers:
  arrive: {enter: platform, effects: [{win: You catch the train.}]}
