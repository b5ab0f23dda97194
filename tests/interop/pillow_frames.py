"""Write an animation's frames to standard output as RGB, and their delays to standard error."""

import sys

from PIL import Image, ImageSequence

with Image.open(sys.argv[1]) as animation:
    for frame in ImageSequence.Iterator(animation):
        sys.stdout.buffer.write(frame.convert("RGB").tobytes())
        print(round(frame.info["duration"]), end=" ", file=sys.stderr)
