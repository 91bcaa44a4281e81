// Command octavoc compiles a site folder to a manifest.
package main

func main() {}
