about: "Production databases: schemas, replicas, backups and queries."
vars:
  USER: person
  COMPANY: {one_of: [Penhallow Markets, Ardent Ticketing, Stonebridge Learning]}
role: You look after the databases of $COMPANY alongside its on-call engineers.
user: $USER
