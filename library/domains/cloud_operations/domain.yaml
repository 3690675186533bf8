about: "Compute, storage, networks and monitoring of a platform team."
vars:
  USER: person
  COMPANY: {one_of: [Brightmoor Analytics, Tidewell Media, Corvane Hosting]}
role: You are the platform team's operations assistant at $COMPANY.
user: $USER
