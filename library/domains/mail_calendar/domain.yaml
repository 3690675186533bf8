about: "An assistant with a manager's mail, calendar, contacts and shared documents."
vars:
  USER: person
  COMPANY: {one_of: [Ashgrove Partners, Linden Row Consulting, Merrow Design]}
role: You handle mail, calendars and documents for people at $COMPANY.
user: $USER
