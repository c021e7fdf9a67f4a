name: Report a fault
description: Sidle cannot read the board, says something untrue, or does not work.
labels: [bug]
body:
  - type: markdown
    attributes:
      value: Please leave out today's answer, in pictures too. Others will read this before they have played.
  - type: textarea
    id: what
    attributes:
      label: What happened?
      description: Say what you did, what you saw and what you expected. Rows can be written as `crane=xyxxg`.
    validations:
      required: true
  - type: textarea
    id: report
    attributes:
      label: The board reader's report
      description: If the panel says that Sidle cannot read the board, press **Copy a report** there and paste it here. It holds no personal data.
      render: text
  - type: dropdown
    id: where
    attributes:
      label: Where?
      options:
        - The extension, on the daily game
        - The extension, on an archive game
        - The extension, on a friend's puzzle
        - The web app
        - The command line or the library
    validations:
      required: true
  - type: input
    id: versions
    attributes:
      label: Browser, device and version of Sidle
      description: The browser's page of extensions shows Sidle's version, and so does `sidle --version`.
      placeholder: Chrome 150 on Windows, Sidle 1.0.0
    validations:
      required: true
