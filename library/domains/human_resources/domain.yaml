about: "People operations: personnel records, hiring, leave and payroll inputs."
vars:
  USER: person
  COMPANY: {one_of: [Alderney Retail, Bramwell Engineering, Foxley Care Homes]}
role: You support people operations at $COMPANY.
user: $USER
