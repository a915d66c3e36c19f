name: I tried it with a screen reader
description: Tell us what NVDA, JAWS, Narrator, VoiceOver or Orca said. It takes ten minutes.
title: "Screen reader: "
body:
  - type: markdown
    attributes:
      value: >
        Nobody has yet tried this game on a real Windows or a Mac, so a report that all went well
        helps as much as one of a fault. The steps are the table "Ten minutes with NVDA or
        VoiceOver" in docs/accessibility.md. Do as many as you like.
  - type: input
    id: reader
    attributes:
      label: Your screen reader and its version, and your braille display if you use one
    validations:
      required: true
  - type: textarea
    id: steps
    attributes:
      label: What happened at each step of the table?
      description: Write "yes" after a step that went as the table says, or else what you heard.
      value: |
        The start:
        2:
        Space, 1:
        O, O:
        Holding D:
        D, D and the routing key:
        V:
        Find a card:
        Keys:
        Preferences:
        Help:
        A second start:
        The built-in voice:
        A contrast theme:
    validations:
      required: true
  - type: textarea
    id: report
    attributes:
      label: The game's report
      description: >
        In the game's Help menu choose About Klondike Qt, press Copy a report, and paste it here.
        It holds the version, the system and the last messages.
      render: text
