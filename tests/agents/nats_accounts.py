"""Writes server.conf and user.creds for a NATS server with a new operator."""

import json
import time
from base64 import b32encode, urlsafe_b64encode
from binascii import crc_hqx
from pathlib import Path

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

PREFIXES = {"account": 0, "operator": 14 << 3, "user": 20 << 3, "seed": 18 << 3}


def nkey(raw):
    return b32encode(raw + crc_hqx(raw, 0).to_bytes(2, "little")).decode().rstrip("=")


def identity(kind):
    key = Ed25519PrivateKey.generate()
    return kind, key, nkey(bytes([PREFIXES[kind]]) + key.public_key().public_bytes_raw())


def encode(raw):
    return urlsafe_b64encode(raw).decode().rstrip("=")


def token(issuer, subject, **nats):
    claims = {"iat": int(time.time()), "iss": issuer[2], "sub": subject[2]}
    claims["nats"] = {"type": subject[0], "version": 2, **nats}
    parts = [{"typ": "JWT", "alg": "ed25519-nkey"}, claims]
    signed = ".".join(encode(json.dumps(part).encode()) for part in parts)
    return f"{signed}.{encode(issuer[1].sign(signed.encode()))}"


operator, system, account, user = map(identity, ["operator", "account", "account", "user"])
free = {"subs": -1, "data": -1, "payload": -1}
limits = free | dict.fromkeys(["conn", "disk_storage", "streams", "consumer"], -1)
Path("server.conf").write_text(f"""
operator: "{token(operator, operator)}"
system_account: {system[2]}
resolver: MEMORY
resolver_preload: {{
  {system[2]}: "{token(operator, system)}"
  {account[2]}: "{token(operator, account, limits=limits)}"
}}
""")
prefix = bytes([PREFIXES["seed"] | PREFIXES["user"] >> 5, (PREFIXES["user"] & 31) << 3])
Path("user.creds").write_text(f"""-----BEGIN NATS USER JWT-----
{token(account, user, **free)}
------END NATS USER JWT------

-----BEGIN USER NKEY SEED-----
{nkey(prefix + user[1].private_bytes_raw())}
------END USER NKEY SEED------
""")
