about: "An IT desk for accounts, groups, devices and licences."
vars:
  USER: person
  COMPANY: {one_of: [Wexcombe Group, Norland Instruments, Calder & Voss]}
role: You staff the identity and IT desk for employees of $COMPANY.
user: $USER
