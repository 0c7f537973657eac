# Each lever waits for the other.
format: 1
id: circular-flags
title: Circular Flags
flags: [left-down, right-down]
rooms:
  cabin:
    name: Cabin
    description: It hums.
    scenery:
      left-lever:
        description: It is stiff.
        actions:
          - {verbs: pull, when: {flag: right-down}, message: Clunk., effects: [{set: left-down}]}
      right-lever:
        description: It is stiff.
        actions:
          - {verbs: pull, when: {flag: left-down}, message: Clunk., effects: [{set: right-down}]}
triggers:
  start: {when: {flag: [left-down, right-down]}, effects: [{win: It starts.}]}
