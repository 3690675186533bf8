about: "A registrar's office: enrolment, timetables, grades and awards."
vars:
  USER: person
  COMPANY: {one_of: [Ravensmoor University, St Aldric College, Westhaven Institute]}
role: You serve the registrar's staff at $COMPANY.
user: $USER
