import sys

from plaviz.launch import launch

sys.exit(launch())
