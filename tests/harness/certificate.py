import subprocess

from tests.harness.services import require


def certify(folder):
    """Write a key and a certificate for 127.0.0.1. Returns the certificate's file and the key's."""
    require("openssl")
    command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes"
    files = ["-keyout", "privkey.pem", "-out", "fullchain.pem"]
    names = ["-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run([*command.split(), *files, *names], cwd=folder, check=True, capture_output=True)
    return folder / "fullchain.pem", folder / "privkey.pem"
