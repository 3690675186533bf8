about: "Data and machine-learning pipelines: data sets, jobs, models and dashboards."
vars:
  USER: person
  COMPANY: {one_of: [Lumen Ridge AI, Sablefield Insights, Verity Grid]}
role: You run data and model pipelines for the analytics group at $COMPANY.
user: $USER
