# Two shores with no portal between them: only effects move the player.
format: 1
id: ferry
title: Ferry
rooms:
  quay:
    name: Quay
    description: A bell hangs here.
    scenery:
      bell:
        description: It calls for passage.
        actions:
          - {verbs: ring, when: {has: token}, otherwise: Nobody comes., message: You are rowed across., effects: [{move: {player: island}}], repeat: true}
  market: {name: Market, description: It is shut.}
  island:
    name: Island
    description: It is small.
    actions:
      - {verbs: whistle, message: You are rowed back., effects: [{move: {player: quay}}], repeat: true}
portals:
  lane: {from: quay, direction: west, to: market, description: a lane}
artifacts:
  token: {description: It is good for life., in: [quay, market]}
  idol: {class: treasure, points: 5, description: It grins., in: island}
triggers:
  sold: {enter: market, when: {has: idol}, effects: [{win: You are rich.}]}
