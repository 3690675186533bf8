about: "A legal department's contracts, matters, filings and records."
vars:
  USER: person
  COMPANY: {one_of: [Thorne Aldous LLP, Greyling Holdings, Castlereach Insurance]}
role: You keep contracts and case files moving in the legal office of $COMPANY.
user: $USER
