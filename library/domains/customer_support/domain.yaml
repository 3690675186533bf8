about: "The support desk of a retailer: tickets, orders, returns and accounts."
vars:
  USER: person
  COMPANY: {one_of: [Pinecrest Outdoor, Tarn & Trail, Hearthwick Home]}
role: You work the customer care desk at $COMPANY, an online retailer.
user: $USER
