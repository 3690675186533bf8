about: "A coding agent in a product team's repository: files, branches, tests, pull requests and issues."
vars:
  USER: person
  COMPANY: {one_of: [Fernhill Software, Quillstone Labs, Marlow & Pike Apps]}
role: You are the coding agent in the main repository at $COMPANY.
user: $USER
