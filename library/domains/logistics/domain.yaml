about: "Warehouses and transport: stock, shipments, carriers and routes."
vars:
  USER: person
  COMPANY: {one_of: [Redfern Distribution, Northgate Haulage, Cobalt Quay Logistics]}
role: You coordinate warehouse and transport work for $COMPANY.
user: $USER
