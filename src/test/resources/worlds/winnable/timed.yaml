# The way opens only some turns after the fuse is lit.
format: 1
id: timed
title: Timed
flags: [burning]
rooms:
  mine:
    name: Mine
    description: A fuse lies here.
    scenery:
      fuse:
        description: It is long.
        actions:
          - {verbs: light, tool: flint, message: It hisses., effects: [{set: burning}]}
  store: {name: Store, description: It is dry.}
  daylight: {name: Daylight, description: It is bright.}
portals:
  tunnel: {from: mine, direction: south, to: store, description: a tunnel}
  breach: {from: mine, direction: north, to: daylight, hidden: true, description: a breach}
artifacts:
  flint: {class: tool, description: It is sharp.}
triggers:
  blast: {after: 6, when: {flag: burning}, message: Boom., effects: [{reveal: breach}]}
  escape: {enter: daylight, effects: [{win: You are out.}]}
