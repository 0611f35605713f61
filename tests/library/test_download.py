import ssl
import threading
import time
from email.utils import formatdate

import pytest

from game.library import fetching, pictures
from game.library.database import library_path, open_library
from game.library.download import Download
from game.library.fetching import CancelledError, FetchError
from game.library.pictures import Pictures
from game.storage.settings import Addresses, Settings, save_settings
from tests.library import invented

SET = "magic/AAA.json.gz"
PNG = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x09\0\0\0\x09 and so on"


class Unhurried(threading.Event):
    """Notes each pause, and does not make it."""

    def __init__(self):
        super().__init__()
        self.pauses = []

    def wait(self, timeout=None):
        self.pauses.append(timeout)


def download(report=lambda _progress: None, stop=None, codes=("AAA",)):
    return Download("magic", Addresses(), report, stop).run(codes)


def test_the_command_says_what_and_from_where_then_brings_cards_and_decks(host, run):
    result = run("cards", "download", "pokemon", "--json")
    assert "aa1, aa2, aap" in result.err
    assert host.url in result.err
    assert (result.data["cards"], result.data["decks"]) == (15, 1)
    assert "Warm Welcome" in run("deck", "list", "pokemon").out
    assert {each["User-Agent"].partition("/")[0] for each in host.headers} == {"TreTavoli"}


def test_other_sets_can_be_added_and_conflux_has_its_own_file_name(host, run):
    assert [each.code for each in Download("magic", Addresses()).sets()] == ["AAA", "CON"]
    run("cards", "download", "magic", "--set", "con")
    assert host.asked[1:] == [SET, "magic/CON_.json.gz"]


def test_the_base_address_is_a_setting(host, run, monkeypatch):
    host.files["mirror/AAA.json.gz"] = host.files[SET]
    save_settings(Settings(addresses=Addresses(magic=f"{host.url}/mirror/")))
    monkeypatch.delenv("TRETAVOLI_MAGIC_URL")
    run("cards", "download", "magic")
    assert host.asked == ["mirror/AAA.json.gz"]


def test_no_other_command_touches_the_network(host, stocked, run):
    run("deck", "check", "magic", "Hot Start")
    run("cards", "show", "pokemon", "Promite")
    assert host.asked == []


def test_progress_only_grows_and_reaches_the_end(host):
    shares = []
    download(lambda progress: shares.append(progress.share), codes=["AAA", "CON"])
    assert shares == sorted(shares)
    assert (shares[0], shares[-1]) == (0, 1)


@pytest.mark.parametrize("fault", ["cut", "hang up", "stall", (503, {}), (429, {})], ids=str)
def test_a_passing_fault_is_tried_again_and_a_lasting_one_is_reported(host, monkeypatch, fault):
    if fault == "stall":
        monkeypatch.setattr(fetching, "PATIENCE", fetching.PATIENCE._replace(silence=0.2))
    host.faults[SET] = [fault] * 4
    with pytest.raises(FetchError, match=r"127\.0\.0\.1"):
        download()
    assert not library_path().exists()
    assert len(host.asked) == 3
    assert download().cards == len(invented.SPELLS)


def test_retry_after_is_respected_as_seconds_or_as_a_date(host):
    date = formatdate(time.time() + 40, usegmt=True)
    host.faults[SET] = [(429, {"Retry-After": "7"}), (503, {"Retry-After": date})]
    stop, told = Unhurried(), []
    download(told.append, stop)
    assert stop.pauses[0] == 7
    assert 20 < stop.pauses[1] <= 40
    assert any("Trying again in 7 s" in progress.doing for progress in told)


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ((429, {"Retry-After": "3600"}), "again in 60 minutes"),
        ((404, {}), "HTTP 404"),
        ((403, {}), "HTTP 403"),
        ((200, {"Content-Length": 2**40}), "larger than"),
    ],
)
def test_a_refusal_is_not_tried_again(host, fault, message):
    host.faults[SET] = [fault]
    with pytest.raises(FetchError, match=message):
        download()
    assert host.asked == [SET]


def test_a_page_in_place_of_a_set_imports_nothing_and_names_its_address(host):
    host.files["magic/CON_.json.gz"] = b"<html>Sign in to this network</html>"
    with pytest.raises(FetchError, match=f"{host.url}/magic/CON_.json.gz: not a card database"):
        download(codes=["AAA", "CON"])
    assert not open_library().sets("magic")


def test_offline_is_said_plainly(host, run):
    host.shutdown()
    host.server_close()
    assert "You seem to be offline" in run("cards", "download", "magic", status=2).err


@pytest.mark.parametrize("moment", [0.0, 0.5, 0.99])
def test_cancelling_at_any_moment_leaves_the_library_as_it_was(host, moment):
    stop = threading.Event()
    with pytest.raises(CancelledError):
        download(lambda progress: progress.share >= moment and stop.set(), stop)
    assert not open_library().sets("magic")


def test_a_code_is_never_a_path(host):
    with pytest.raises(FetchError, match="not the code of a set"):
        download(codes=["../AAA"])
    assert host.asked == []


def test_certificates_are_checked_and_known_where_the_system_has_none(monkeypatch):
    monkeypatch.setattr(ssl.SSLContext, "load_default_certs", lambda *_arguments: None)
    context = fetching.certificates.__wrapped__()
    assert context.verify_mode is ssl.CERT_REQUIRED
    assert context.cert_store_stats()["x509_ca"] > 50


def fetch_pictures(*records):
    album = Pictures(Addresses(), lambda: None)
    for record in records:
        album.path(record)
    for worker in threading.enumerate():
        if worker.name == "pictures":
            worker.join(10)
    return [album.path(record) for record in records]


def test_pictures_are_fetched_once_with_a_pause_between_and_may_be_missing(host, magic, pokemon):
    hound = f"magic_pictures/large/front/0/a/{invented.SCRYFALL_ID}.jpg"
    host.files |= {hound: PNG, "pokemon_pictures/aa1/1_hires.png": PNG}
    host.files["pokemon_pictures/aa1/3_hires.png"] = b"<html>"
    records = [magic.record("aaa-1"), *map(pokemon.record, ("aa1-1", "aa1-2", "aa1-3"))]
    paths = fetch_pictures(*records)
    assert [path and path.read_bytes() for path in paths] == [PNG, PNG, None, None]
    assert len(host.asked) == 4
    assert host.times[-1] - host.times[0] >= 3 * pictures.PAUSE_SECONDS
    assert fetch_pictures(*records[:2]) == paths[:2]
    assert len(host.asked) == 4


def test_a_record_cannot_choose_the_address_or_the_file_of_its_picture(host):
    records = [{"id": "../x-1", "images": {"large": f"{host.url}/x"}}, {"scryfallId": "../../x"}]
    assert fetch_pictures(*records) == [None, None]
    assert host.asked == []
