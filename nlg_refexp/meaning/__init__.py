"""What a referring expression means, whether we are about to say it or have just read it. It knows no English."""
