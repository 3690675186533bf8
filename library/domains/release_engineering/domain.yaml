about: "Builds, artefacts, feature flags and deployments of a software company."
vars:
  USER: person
  COMPANY: {one_of: [Kestrel Systems, Halyard Cloud, Oxbow Digital]}
role: You help the release team at $COMPANY build and ship its services.
user: $USER
