# The least that a world can be.
format: 1
id: one-room
title: One Room
rooms:
  cell:
    name: Cell
    description: It is bare.
    actions:
      - {verbs: wake, message: You wake., effects: [{win: It was a dream.}]}
