// Command devserver serves the site with live reload, builds it or the library, or packages a release. Run it through make.
package main

import (
	"errors"
	"log"
	"os"

	"saddle/devserver/release"
	"saddle/devserver/site"
)

var builds = map[string]func(root string) (site.Files, error){
	"build": site.Build, "library": site.Library, "package": release.Build,
}

func main() {
	log.SetFlags(0)
	if err := run(os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

func run(args []string) error {
	usage := errors.New("usage: devserver serve ADDRESS | build FOLDER | library FOLDER | package FOLDER")
	if len(args) != 2 {
		return usage
	}
	if args[0] == "serve" {
		return serve(args[1])
	}
	build := builds[args[0]]
	if build == nil {
		return usage
	}
	files, err := build(".")
	if err != nil {
		return err
	}
	return files.Write(args[1])
}
