import atexit
import os
import shutil
import tempfile

# Tests never touch the developer's own data, database or Redis.
os.environ["OFMOS_DATA_DIR"] = tempfile.mkdtemp(prefix="ofmos-tests-")
atexit.register(shutil.rmtree, os.environ["OFMOS_DATA_DIR"], ignore_errors=True)
for name in ("DATABASE_URL", "REDIS_URL", "OFMOS_PUBLIC_URL", "OFMOS_BOT_SECONDS", "OFMOS_KEEP_DAYS"):
    os.environ.pop(name, None)

from ofmos_site.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
