about: "Accounts payable and treasury: invoices, payment runs and ledgers."
vars:
  USER: person
  COMPANY: {one_of: [Dunmore Foods, Ellery Manufacturing, Saltmarsh Freight]}
role: You assist the finance office of $COMPANY with invoices and payments.
user: $USER
