"""Reading another phone's QR code inside the app, with no BarcodeDetector."""

import base64
from io import BytesIO

import pytest
import zxingcpp
from PIL import Image, ImageFilter, ImageOps
from playwright.sync_api import expect

from tests.browser.phones import opened
from tests.browser.test_screen import FIRST_FORMAT, open_screen, press

# A camera that films whatever `film` is given, and is refused if `refuse` is set.
CAMERA = """if (navigator.mediaDevices) {
  const lens = Object.assign(document.createElement("canvas"), { width: 1080, height: 1440 });
  const picture = new Image();
  window.film = (address) => { picture.src = address; };
  navigator.mediaDevices.getUserMedia = async () => {
    if (window.refuse) throw new DOMException("Permission denied", "NotAllowedError");
    const drawing = lens.getContext("2d");
    setInterval(() => {
      drawing.fillRect(0, 0, 1080, 1440);
      drawing.drawImage(picture, 0, 0, 1080, 1440);
    }, 200);
    return (window.camera = lens.captureStream());
  };
}"""
IS_OFF = "camera.getTracks().every((track) => track.readyState === 'ended')"


def photographed(code, width=3024):
    """As a phone sees another's screen: askew, a little soft, on grey, and saved as a JPEG."""
    side = int(width * 0.62)
    screen = ImageOps.expand(code.convert("L").resize((side, side), Image.NEAREST), 40, 255)
    tilted = screen.point(lambda tone: 50 + tone * 0.65).rotate(9, Image.BILINEAR, expand=True)
    photo = Image.new("L", (width, width * 4 // 3), 90)
    photo.paste(tilted, (width // 9, width // 4))
    file = BytesIO()
    photo.filter(ImageFilter.GaussianBlur(width / 1200)).save(file, "JPEG", quality=80)
    return file.getvalue()


def code_of(text):
    """Drawn by another library than ours."""
    image = zxingcpp.create_barcode(text, zxingcpp.BarcodeFormat.QRCode).to_image()
    return Image.frombuffer("L", image.shape[::-1], bytes(memoryview(image)))


def film(page, code):
    address = "data:image/jpeg;base64," + base64.b64encode(photographed(code, 1080)).decode()
    page.evaluate("address => film(address)", address)


def choose(page, content):
    with page.expect_file_chooser() as chooser:
        press(page, "Use a photo")
    chooser.value.set_files({"name": "IMG_1.jpg", "mimeType": "image/jpeg", "buffer": content})


@pytest.fixture
def shared_code(page, host):
    open_screen(page, host, FIRST_FORMAT)
    press(page, "Share")
    page.wait_for_function("document.querySelector('.share-code')?.width < 300")
    return Image.open(BytesIO(page.locator(".share-code").screenshot()))


@pytest.fixture
def app(phones, host):
    installed = phones.iphone(installed=True)
    installed.add_init_script(CAMERA)
    return opened(installed, host.url)


def test_the_camera_opens_our_code_passes_over_others_and_is_turned_off(app, host, shared_code):
    assert not [path for path in host.requests if "scanner" in path]
    press(app, "Scan a code")
    status = app.get_by_role("dialog").get_by_role("status")
    expect(status).to_contain_text("Point the camera")
    press(app, "Close")
    app.wait_for_function(IS_OFF)

    press(app, "Scan a code")
    film(app, code_of("WIFI:S:Tavern;T:WPA;P:ale;;"))
    expect(status).to_have_text("That code was not shared from this site.")
    film(app, shared_code)
    expect(app).to_have_url(f"{host.url}screen/")
    expect(app.locator(".ts-page")).to_contain_text("Dazed")
    app.wait_for_function(IS_OFF)


def test_without_the_camera_a_photo_of_the_densest_code_will_do(app, host):
    app.evaluate("window.refuse = true")
    press(app, "Scan a code")
    status = app.get_by_role("dialog").get_by_role("status")
    expect(status).to_contain_text("The camera was not allowed")
    choose(app, b"not a picture")
    expect(status).to_contain_text("not a picture")
    choose(app, photographed(Image.new("L", (9, 9), 255)))
    expect(status).to_contain_text("No code could be read")
    longest = f"{host.url}blocks/?".ljust(1200, "x")
    choose(app, photographed(code_of(longest)))
    expect(app).to_have_url(longest)
