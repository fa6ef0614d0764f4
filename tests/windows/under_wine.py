#!/usr/bin/env python3
"""Tests the build for Windows under Wine, beside the one for Linux. scripts/windows calls it.

tests/windows/under_wine.py test|quick [arguments for unittest]
"""

import contextlib
import hashlib
import http.server
import json
import os
import re
import ssl
import struct
import subprocess
import sys
import tempfile
import threading
import time
import unittest
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

HERE = Path(__file__).resolve().parent
WINDOWS = HERE.parents[1] / "build-windows"
LINUX = HERE.parents[1] / "build-test"
PROGRAM = WINDOWS / "GOLAD" / "golad.exe"
IS_QUICK = sys.argv[1:2] == ["quick"]


def run(*command, check=True, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=900, **options)
    if check and done.returncode != 0:
        raise AssertionError(f"{command} ended with {done.returncode}:\n{done.stdout}{done.stderr}")
    return done


def on_windows(*arguments, **options):
    return run("wine", PROGRAM, *arguments, **options)


def without_times(value):
    if isinstance(value, list):
        return [without_times(each) for each in value]
    if isinstance(value, dict):
        return {key: without_times(each) for key, each in value.items() if "second" not in key}
    return value


class SameAsLinux(unittest.TestCase):
    def expect_same(self, lines):
        for line in lines:
            with self.subTest(line):
                words = [*line.split(), "--json"]
                self.assertEqual(
                    without_times(json.loads(on_windows(*words).stdout)),
                    without_times(json.loads(run(LINUX / "golad", *words).stdout)),
                )

    def test_checksums(self):
        rules = ["B3/S23", "QuadLife", "B2-a3/S12e4", "B2/S345/40", "R5,C0,M1,S34..58,B34..45,NM"]
        soup = "run --random --size 1500x1100 -n 200 --backend cpu --rule "
        self.expect_same([soup + rule for rule in rules])
        self.expect_same(["run --pattern glider-gun -n 1000000000000 --backend hashlife"])
        self.expect_same(["identify --pattern copperhead", "solve nim 3,4,5 --no-cache"])

    def test_the_ais_moves(self):
        games = ["", "--preset riddles --nodes 3000", "--preset conquest --size 256 --nodes 3000"]
        for game in games:
            with self.subTest(game), tempfile.TemporaryDirectory() as folder:
                words = f"play --seats rank9,rank12 --seed 3 --json {game} -o".split()
                on_windows(*words, f"{folder}/windows.golad")
                run(LINUX / "golad", *words, f"{folder}/linux.golad")
                record = Path(folder, "linux.golad").read_bytes()
                self.assertGreater(record.count(b"\nturn "), 3)
                self.assertEqual(Path(folder, "windows.golad").read_bytes(), record)


class Backends(unittest.TestCase):
    def test_verify_passes(self):
        for backend in ["cpu", "gl"]:
            on_windows("verify", "--backend", backend, *(["--trials", "10"] if IS_QUICK else []))

    def test_cuda_is_found_and_given_the_kernels(self):
        self.assertIn("needs an NVIDIA driver", on_windows("devices").stdout)
        with tempfile.TemporaryDirectory() as folder:
            for file in [PROGRAM, WINDOWS / "stand-in" / "nvcuda.dll"]:
                Path(folder, file.name).symlink_to(file)
            program = ["wine", Path(folder, PROGRAM.name)]
            self.assertRegex(run(*program, "devices").stdout, r"cuda +0 +discrete +8 GiB +Stand-in")
            refused = run(*program, "run", "--random", "--backend", "cuda", check=False)
        self.assertEqual(refused.returncode, 1)
        self.assertIn("the stand-in was given a fatbin", refused.stderr)

    def test_no_vector_is_moved_as_if_the_stack_were_aligned(self):
        code = run("x86_64-w64-mingw32-objdump", "-d", "--no-show-raw-insn", PROGRAM).stdout
        self.assertRegex(code, r"vmovdqu +%ymm\d+,\S*\(%rsp\)")
        self.assertEqual(re.findall(r"vmov(?:dqa|ap)\S* +[^\n]*\(%r[sb]p[^\n]*", code)[:3], [])


class Certificates(unittest.TestCase):
    def test_a_server_is_trusted_once_windows_trusts_its_root(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for line in [
            "-subj /CN=root -keyout root.key -out root.pem",
            "-subj /CN=server -keyout own.key -out own.pem -CA root.pem -CAkey root.key"
            " -addext subjectAltName=DNS:localhost -addext basicConstraints=CA:FALSE",
        ]:
            run(*f"openssl req -x509 -newkey rsa:2048 -nodes {line}".split(), cwd=folder)
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(folder / "own.pem", folder / "own.key")

        class Teapot(http.server.BaseHTTPRequestHandler):
            def do_GET(self):
                self.send_response_only(418)
                self.send_header("Content-Length", "0")
                self.end_headers()

        server = self.enterContext(http.server.HTTPServer(("127.0.0.1", 0), Teapot))
        server.socket = tls.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever).start()
        self.addCleanup(server.shutdown)

        def complaint(name):
            return on_windows("games", f"https://{name}:{server.server_port}", check=False).stderr

        self.assertIn("its certificate is not trusted", complaint("localhost"))
        root = ssl.PEM_cert_to_DER_cert((folder / "root.pem").read_text())
        key = r"HKCU\Software\Microsoft\SystemCertificates\Root\Certificates"
        key += "\\" + hashlib.sha1(root).hexdigest().upper()
        # Windows stores a certificate as its property number 32.
        blob = struct.pack("<III", 32, 1, len(root)) + root
        run("wine", "reg", "add", key, "/v", "Blob", "/t", "REG_BINARY", "/d", blob.hex())
        self.assertIn("HTTP status 418", complaint("localhost"))
        self.assertIn("mismatch", complaint("127.0.0.1"))


class Packages(unittest.TestCase):
    def test_the_zip_has_both_programs(self):
        with zipfile.ZipFile(next(WINDOWS.glob("golad-*-windows.zip"))) as archive:
            self.assertEqual(archive.read("GOLAD/golad.exe"), PROGRAM.read_bytes())
            header = archive.read("GOLAD/golad-viewer.exe")
        subsystem = int.from_bytes(header[0x3C:0x40], "little") + 92
        self.assertEqual((header[subsystem], PROGRAM.read_bytes()[subsystem]), (2, 3))

    def test_the_installer_and_the_uninstaller(self):
        def registry(key):
            return run("wine", "reg", "query", key, "/s", check=False).stdout

        run("wine", next(WINDOWS.glob("golad-*-setup.exe")), "/S")
        user = next(Path(os.environ["WINEPREFIX"]).glob("drive_c/users/*/AppData/Local/Programs"))
        folder = user / "GOLAD"
        self.assertIn('golad-viewer.exe" view "%1"', registry(r"HKCU\Software\Classes\GOLAD.Game"))
        self.assertIn("GOLAD.Game", registry(r"HKCU\Software\Classes\.golad"))
        picture = folder / "docs" / "mine.png"
        viewer = folder / "golad-viewer.exe"
        run("wine", viewer, "view", "--pattern", "glider-gun", "--screenshot", picture)

        run("wine", folder / "uninstall.exe", "/S")
        key = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\GOLAD"
        deadline = time.monotonic() + 60
        while "DisplayName" in registry(key) and time.monotonic() < deadline:
            time.sleep(0.2)
        self.assertEqual(sorted(folder.rglob("*")), [picture.parent, picture])
        self.assertNotIn("GOLAD.Game", registry(r"HKCU\Software\Classes\.golad"))


class Suites(unittest.TestCase):
    def expect_pass(self, command, wanted="*", **environment):
        lines = (HERE / "linux-only.txt").read_text().splitlines()
        left_out = ":".join(line for line in lines if line and not line.startswith("#"))
        shards = len(os.sched_getaffinity(0))

        def run_shard(index):
            variables = {"GTEST_TOTAL_SHARDS": str(shards), "GTEST_SHARD_INDEX": str(index)}
            return run(
                *command,
                f"--gtest_filter={wanted}-{left_out}",
                "--gtest_brief=1",
                env={**os.environ, **variables, **environment},
                check=False,
            )

        with ThreadPoolExecutor(shards) as pool:
            runs = list(pool.map(run_shard, range(shards)))
        output = "".join(done.stdout + done.stderr for done in runs)
        self.assertFalse(any(done.returncode for done in runs), output)
        passed = sum(map(int, re.findall(r"PASSED +\] (\d+)", output)))
        print(f"{passed} pass", end=" ", file=sys.stderr)
        self.assertGreater(passed, 0)

    def test_what_differs_on_windows(self):
        self.expect_pass(["wine", WINDOWS / "golad_windows_tests.exe"])

    def test_the_command_line(self):
        """These tests are Linux's own, since they need its shell. Only the program differs."""
        self.expect_pass(
            [LINUX / "golad_cli_tests"],
            "Network.*:Saving.*" if IS_QUICK else "*",
            GOLAD_TEST_PROGRAM=str(HERE / "golad"),
        )

    if not IS_QUICK:

        def test_the_core(self):
            self.expect_pass(["wine", WINDOWS / "golad_core_tests.exe"])

        def test_the_network(self):
            self.expect_pass(["wine", WINDOWS / "golad_net_tests.exe"])


@contextlib.contextmanager
def fresh_windows():
    """A Wine and a display of these tests' own."""
    with (
        tempfile.TemporaryDirectory() as prefix,
        subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as display,
    ):
        os.environ.update(
            DISPLAY=":" + display.stdout.readline().strip(),
            GOLAD_SILENT="1",
            LC_ALL="C.UTF-8",
            WINEDEBUG="-all",
            # Or Wine would offer to download .NET and a browser, and add to Linux's menus.
            WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=",
            WINEPREFIX=prefix,
        )
        try:
            # What these start lives on, and must not hold a pipe that a test reads to its end.
            for command in [["wineserver", "-p"], ["wineboot", "--init"]]:
                subprocess.run(
                    command, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
                )
            yield
        finally:
            subprocess.run(["wineserver", "--kill"], check=False)
            subprocess.run(["wineserver", "--wait"], check=False)
            display.terminate()


if __name__ == "__main__":
    with fresh_windows():
        unittest.main(argv=[sys.argv[0], *sys.argv[2:]], verbosity=2)
