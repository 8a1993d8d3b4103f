"""Reads QR codes with zbarimg, as a phone's camera would."""
import subprocess
import tempfile


def scanned(width, height, grey):
    """What the code in the picture says, or nothing. The picture has a byte for each pixel."""
    with tempfile.NamedTemporaryFile(suffix=".pgm") as image:
        image.write(f"P5 {width} {height} 255\n".encode() + grey)
        image.flush()
        return subprocess.run(["zbarimg", "--quiet", "--raw", "--nodbus", image.name],
                              capture_output=True, text=True).stdout.strip()
