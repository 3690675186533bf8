about: "Campaigns, mailing lists, advertising spend and a public website."
vars:
  USER: person
  COMPANY: {one_of: [Juniper Lane Cosmetics, Copperleaf Coffee, Brindle Pet Supply]}
role: You are part of the marketing crew at $COMPANY, handling campaigns and the website.
user: $USER
