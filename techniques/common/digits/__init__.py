"""What Kakuro, KenKen and Skyscrapers reason with alike. A toolkit `borrows` this folder for the wording."""

from pathlib import Path

FOLDER = Path(__file__).parent
